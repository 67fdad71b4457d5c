import { computed, ref, watch, type Ref } from 'vue';
import type { Snapshot } from '../host/host.js';
import { readStored, writeStored } from '../storage/local.js';

export interface FightShown {
  /** Which of the campaign's fights is on the screen, from 1. Null on the road. */
  readonly number: Readonly<Ref<number | null>>;
  readonly leave: () => void;
}

/** Pairs of a game's id and the number of a fight that its player has not left yet, the latest first. */
const KEY = 'fightsShown';
const MOST_KEPT = 50;

function readAll(): [id: string, fight: number][] {
  const stored = readStored(KEY);
  return Array.isArray(stored)
    ? stored.filter(Array.isArray).map(([id, fight]) => [id, fight])
    : [];
}

/** The engine moves on as a fight ends. The player first sees it out, through a reload too, and leaves when ready. */
export function useFightShown(id: string, snapshot: () => Snapshot): FightShown {
  const begun = computed(
    () => snapshot().events.filter(({ type }) => type === 'fightStarted').length,
  );
  const isUnderWay = computed(() => snapshot().campaign!.stage === 'fight');
  const wasShown = new Map(readAll()).get(id) === begun.value;
  const left = ref(begun.value - Number(isUnderWay.value || wasShown));
  const number = computed(() =>
    begun.value > left.value || isUnderWay.value ? begun.value : null,
  );
  watch(
    number,
    (fight) => {
      const others = readAll().filter(([game]) => game !== id);
      writeStored(KEY, [...(fight === null ? [] : [[id, fight]]), ...others].slice(0, MOST_KEPT));
    },
    { immediate: true },
  );
  return { number, leave: () => void (left.value = begun.value) };
}
