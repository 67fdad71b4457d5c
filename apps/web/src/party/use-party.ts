import { computed, ref, watch, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useHost, type Roster } from '../host/host.js';
import { draftSides, type Encounter, type Side } from './draft.js';
import { isFixed, keepSides, keptMembers, keptSides, partyKey } from './kept-party.js';

export interface Party {
  readonly sides: Ref<Side[]>;
  readonly isChanged: Readonly<Ref<boolean>>;
  /** Makes the sides this encounter's own. Any change to them does that too. */
  readonly keep: () => Promise<unknown>;
  readonly reset: () => void;
}

/** The sides as the player has made them. The first is that of the encounter in the address's `from`, if there is one. */
export function useParty(roster: Roster, encounter: Encounter | undefined): Party {
  const [host, route, router] = [useHost(), useRoute(), useRouter()];
  const key = partyKey(host, roster.key, encounter?.key);
  const stock = draftSides(roster, encounter);
  const sides = ref(keptSides(key, roster, encounter));

  const { from, ...query } = route.query;
  const [own] = sides.value;
  if (own && typeof from === 'string' && !isFixed(encounter)) {
    const least = Math.min(...stock[0]!.members.map(({ level }) => level));
    const carried = keptMembers(partyKey(host, roster.key, from), roster, own.key);
    if (carried)
      own.members = carried.map((one) => ({ ...one, level: Math.max(one.level, least) }));
  }

  // A side that is left as it was follows the rules when they change.
  const changed = computed(() =>
    sides.value.filter((side, i) => JSON.stringify(side) !== JSON.stringify(stock[i])),
  );
  async function keep(): Promise<void> {
    keepSides(key, changed.value);
    // Or else a reload would carry the other party over this one.
    if ('from' in route.query) await router.replace({ query });
  }
  watch(changed, keep);

  return {
    sides,
    isChanged: computed(() => changed.value.length > 0),
    keep,
    reset: () => void (sides.value = draftSides(roster, encounter)),
  };
}
