import { computed, ref, watch, type Ref } from 'vue';
import type { Roster } from '../host/host.js';
import { readStored, writeStored } from '../storage/local.js';
import { draftSides, type Encounter, type Recruit, type Side } from './draft.js';

export interface Party {
  readonly sides: Ref<Side[]>;
  readonly isChanged: Readonly<Ref<boolean>>;
  reset(): void;
}

/** The rules may have changed since it was stored. */
function isRecruit({ classes, gear, styles }: Roster, stored: unknown): boolean {
  const one: Recruit = Object(stored);
  const isIn = (known: readonly { key: string }[], word: string): boolean =>
    known.some(({ key }) => key === word);
  return (
    typeof one.id === 'string' &&
    typeof one.name === 'string' &&
    Number.isInteger(one.level) &&
    isIn(classes, one.class) &&
    (one.style === null || isIn(styles, one.style)) &&
    Array.isArray(one.gear) &&
    one.gear.every((piece) => isIn(gear, piece))
  );
}

/**
 * The sides as the player has made them, kept for each encounter of the rules called `name`. One with
 * none of its own takes over the first side of the encounter that the player comes `from`.
 */
export function useParty(
  name: string,
  roster: Roster,
  encounter: Encounter | undefined,
  from?: string,
): Party {
  const keyOf = (fight = ''): string => `party.${name}.${fight}`;
  function stored(fight: string | undefined, team: string): Recruit[] | undefined {
    const sides = readStored(keyOf(fight));
    const members: unknown =
      Array.isArray(sides) && sides.find((side) => side?.key === team)?.members;
    const isSound =
      Array.isArray(members) &&
      members.length > 0 &&
      members.every((one) => isRecruit(roster, one));
    return isSound ? members : undefined;
  }

  const stock = draftSides(roster, encounter);
  function carriedOver({ key, members }: Side): Recruit[] | undefined {
    if (from === undefined || key !== stock[0]!.key || readStored(keyOf(encounter?.key)))
      return undefined;
    const least = Math.min(...members.map(({ level }) => level));
    return stored(from, key)?.map((one) => ({ ...one, level: Math.max(one.level, least) }));
  }

  const sides = ref(
    draftSides(roster, encounter).map((side) => ({
      key: side.key,
      members: stored(encounter?.key, side.key) ?? carriedOver(side) ?? side.members,
    })),
  );
  // A side that is left as it was follows the rules when they change.
  const changed = computed(() =>
    sides.value.filter((side, i) => JSON.stringify(side) !== JSON.stringify(stock[i])),
  );
  const keep = (): void => writeStored(keyOf(encounter?.key), changed.value);
  watch(changed, keep);
  if (changed.value.length > 0) keep();

  return {
    sides,
    isChanged: computed(() => changed.value.length > 0),
    reset: () => void (sides.value = draftSides(roster, encounter)),
  };
}
