import type { GameView } from '@turnwright/game-core';
import { applyEvent, type Board } from '@turnwright/session';
import { computed, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import { initialBoard, withoutUnknowns } from './past.js';
import { durationOf } from './durations.js';
import type { BattleEvent, Labels } from '../../host/types.js';

interface Source {
  readonly view: GameView;
  readonly events: readonly BattleEvent[];
  readonly labels: Labels;
}

export interface Playback {
  readonly board: Readonly<Ref<Board>>;
  /** How many events the board has been through. */
  readonly shown: Readonly<Ref<number>>;
  /** The event that is being shown. */
  readonly current: Readonly<Ref<BattleEvent | null>>;
  readonly running: Readonly<Ref<boolean>>;
  /** While true, the board stays where it is put, and does not catch up by itself. */
  readonly replaying: Readonly<Ref<boolean>>;
  run(): void;
  pause(): void;
  /** Replays the game up to this many events. */
  seek(count: number): void;
  /** Jumps to the present. */
  settle(): void;
}

/** The same event may come again as a new object, or in other words. */
const factsOf = (event?: BattleEvent): string => JSON.stringify({ ...event, text: undefined });

/** Shows new events one at a time, in order, and then the view that they led to. */
export function usePlayback(source: Source, pace: Ref<number>, fromStart: boolean): Playback {
  const shownBoard = shallowRef<Board>(source.view);
  const shown = ref(source.events.length);
  const current = shallowRef<BattleEvent | null>(null);
  const running = ref(false);
  const replaying = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const boardAfter = (board: Board, event: BattleEvent): Board =>
    applyEvent(board, event, { ...source.labels, characters: source.view.characters });

  function pause(): void {
    clearTimeout(timer);
    running.value = false;
  }

  function settle(): void {
    pause();
    replaying.value = false;
    shownBoard.value = source.view;
    shown.value = source.events.length;
    current.value = null;
  }

  function run(): void {
    clearTimeout(timer);
    // A replay at no pace at all would show nothing.
    const timeScale = pace.value || (replaying.value ? 0.25 : 0);
    running.value = true;
    while (timeScale > 0 && shown.value < source.events.length) {
      const event = source.events[shown.value++]!;
      shownBoard.value = boardAfter(shownBoard.value, event);
      if (durationOf(event) === 0) continue;
      current.value = event;
      timer = setTimeout(run, durationOf(event) * timeScale);
      return;
    }
    if (replaying.value) pause();
    else settle();
  }

  function rewind(count: number): void {
    const past = source.events.slice(0, count);
    shownBoard.value = past.reduce(boardAfter, initialBoard(source.view, source.events));
    shown.value = past.length;
  }

  function seek(count: number): void {
    pause();
    replaying.value = true;
    rewind(count);
    current.value = source.events[count - 1] ?? null;
  }

  watch(
    () => [source.events, source.view] as const,
    ([events], [before]) => {
      const last = shown.value - 1;
      const rewritten =
        events.length < before.length || factsOf(events[last]) !== factsOf(before[last]);
      if (rewritten) settle();
      else if (!running.value && !replaying.value) run();
    },
  );
  onScopeDispose(pause);

  if (fromStart) {
    rewind(openingLength(source.events));
    run();
  }

  const board = computed(() =>
    replaying.value ? withoutUnknowns(shownBoard.value) : shownBoard.value,
  );
  return { board, shown, current, running, replaying, run, pause, seek, settle };
}

/** How many events set the fight up, before anyone's turn. */
export function openingLength(events: readonly BattleEvent[]): number {
  const first = events.findIndex(({ type }) =>
    ['turnStarted', 'acted', 'chose', 'said'].includes(type),
  );
  return first < 0 ? events.length : first;
}
