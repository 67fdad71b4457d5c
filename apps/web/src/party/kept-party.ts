// The sides that a player has made are kept for each encounter of each ruleset.
import type { Host, Roster } from '../host/host.js';
import { readStored, writeStored } from '../storage/local.js';
import { draftSides, type Encounter, type Recruit, type Side } from './draft.js';

/** With no encounter, the skirmish's. An export's rules go by their name, since all have one key. */
export const partyKey = ({ about }: Host, ruleset: string, encounter = ''): string =>
  `party.${about?.name ?? ruleset}.${encounter}`;

/** The rules may have changed since it was stored. */
function isRecruit({ classes, gear, styles, talents }: Roster, stored: unknown): boolean {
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
    one.gear.every((piece) => isIn(gear, piece)) &&
    (one.talents === undefined ||
      (Array.isArray(one.talents) && one.talents.every((key) => isIn(talents, key))))
  );
}

function storedSides(key: string): Partial<Side>[] {
  const sides = readStored(key);
  return Array.isArray(sides) ? sides : [];
}

export const hasKeptSides = (key: string): boolean => storedSides(key).length > 0;

export function keptMembers(key: string, roster: Roster, team: string): Recruit[] | undefined {
  const members: unknown = storedSides(key).find((side) => side?.key === team)?.members;
  const isSound =
    Array.isArray(members) && members.length > 0 && members.every((one) => isRecruit(roster, one));
  return isSound ? members : undefined;
}

/** A stealth scene gives each member a part, so it is played as it is written. */
export const isFixed = (encounter: Encounter | undefined): boolean =>
  encounter?.scene === 'stealth';

/** Each side as it is kept, or else as the rules have it. */
export function keptSides(key: string, roster: Roster, encounter: Encounter | undefined): Side[] {
  const stock = draftSides(roster, encounter);
  if (isFixed(encounter)) return stock;
  return stock.map((side) => ({
    key: side.key,
    members: keptMembers(key, roster, side.key) ?? side.members,
  }));
}

export const keepSides = (key: string, changed: readonly Side[]): void => writeStored(key, changed);
