import type { NewCharacter } from '@turnwright/game-core';
import { NAMELESS } from '@turnwright/game-core/internal/text';
import { language, say } from '@turnwright/protocols/internal/wording';
import type { GamePlan, Roster } from '../host/host.js';
import { shown } from '../look/shown.js';

export type Encounter = Roster['encounters'][number];
type Member = Encounter['teams'][number]['members'][number];

export interface Recruit {
  readonly id: string;
  /** Empty for someone nameless. */
  name: string;
  class: string;
  level: number;
  gear: string[];
  style: string | null;
  /** Each once for each rank. */
  talents?: string[];
}

export interface Side {
  readonly key: string;
  members: Recruit[];
}

export type Opponent = 'computer' | 'friend' | 'table';

export const MAX_MEMBERS = 6;
const NAMES = [
  'Aldric',
  'Brenna',
  'Corvin',
  'Dagny',
  'Edda',
  'Finch',
  'Gunnar',
  'Hesper',
  'Ivo',
  'Juniper',
  'Kestrel',
  'Lark',
];

/** What players see in place of a name that is left empty. */
export const nameless = (): string => language().text(NAMELESS);

/** A recruit keeps its name as the rules write it, so that each player reads it in their own language. */
export const shownName = ({ name }: { readonly name?: string | null }): string =>
  language().text(name || NAMELESS);

const membersOf = ({ encounters }: Roster): Member[] =>
  encounters.flatMap(({ teams }) => teams.flatMap(({ members }) => members));

/** A recruit as a token shows it. */
export function tokenOf(
  roster: Roster,
  one: Pick<NewCharacter, 'id' | 'name' | 'class'>,
): Pick<Member, 'name' | 'class' | 'icon' | 'image' | 'alive'> {
  const { icon = null, image } = roster.classes.find(({ key }) => key === one.class) ?? {};
  const own = membersOf(roster).find(
    (member) => member.id === one.id && member.name === one.name && member.class === one.class,
  );
  return { name: shownName(one), class: one.class, icon, image: own?.image ?? image, alive: true };
}

/** The roster in the player's language, but for the names of its members, from whom recruits are made. */
export function shownRoster(roster: Roster): Roster {
  const own = shown(roster, roster.look);
  const written = membersOf(roster);
  membersOf(own).forEach((member, i) => Object.assign(member, { name: written[i]!.name }));
  return own;
}

function recruitOf({ id, name, class: kind, level, gear, style, talents }: Member): Recruit {
  return {
    id,
    name: name === NAMELESS ? '' : name,
    class: kind,
    level,
    gear: gear.map(({ key }) => key),
    style: style?.key ?? null,
    ...(talents.length > 0 && {
      talents: talents.flatMap(({ key, rank }) => Array<string>(rank).fill(key)),
    }),
  };
}

/** Someone like `model`, with a name and an id that nobody in `sides` has. */
export function newRecruit(sides: readonly Side[], model: Omit<Recruit, 'id' | 'name'>): Recruit {
  const everyone = sides.flatMap(({ members }) => members);
  let serial = 1;
  while (everyone.some(({ id }) => id === `recruit-${serial}`)) serial += 1;
  const name =
    NAMES.find((free) => !everyone.some((one) => one.name === free)) ??
    say('party-recruit-number', { number: serial });
  return { ...model, gear: [...model.gear], id: `recruit-${serial}`, name };
}

/** An encounter's own teams. A skirmish starts even: two copies of a party from the rules. */
export function draftSides(
  { encounters, classes }: Roster,
  encounter: Encounter | undefined,
): Side[] {
  if (encounter)
    return encounter.teams.map(({ key, members }) => ({ key, members: members.map(recruitOf) }));
  const parties = encounters
    .filter(({ scene }) => scene === 'battle')
    .map(({ teams }) => teams[0]?.members ?? []);
  const party = parties.find(({ length }) => length === 3) ?? parties[0];
  const models =
    party?.slice(0, MAX_MEMBERS).map(recruitOf) ??
    classes.slice(0, 1).map(({ key }) => ({ class: key, level: 1, gear: [], style: null }));
  const sides: Side[] = [
    { key: 'blue', members: [] },
    { key: 'red', members: [] },
  ];
  for (const side of sides) for (const model of models) side.members.push(newRecruit(sides, model));
  return sides;
}

/** The classes that the rules' own encounters put on the first side. */
export function heroClasses({ encounters }: Roster): Set<string> {
  const fights = encounters.filter(({ scene }) => scene === 'battle');
  return new Set(fights.flatMap(({ teams }) => teams[0]?.members.map((one) => one.class) ?? []));
}

function inputOf({ name, style, ...rest }: Recruit): NewCharacter {
  return { ...rest, name: name.trim() || null, style: style ?? undefined };
}

/** Numbers those who share a name, or are both nameless, so that a log can tell them apart. */
function toldApart(one: Recruit, everyone: readonly Recruit[]): Recruit {
  const alike = everyone.filter(({ name }) => name.trim() === one.name.trim());
  return alike.length < 2
    ? one
    : { ...one, name: `${one.name.trim() || NAMELESS} ${alike.indexOf(one) + 1}` };
}

export interface Choices {
  readonly sides: readonly Side[];
  readonly team: string;
  readonly opponent: Opponent;
  readonly turnSeconds?: number;
}

/** A side left as it was is not sent: an encounter's members may have more to them than a party can say. */
export function gameOf(
  ruleset: Roster,
  encounter: Encounter | undefined,
  { sides, team, opponent, turnSeconds }: Choices,
): GamePlan {
  const untouched = encounter
    ? draftSides(ruleset, encounter).map((side) => JSON.stringify(side))
    : [];
  const everyone = sides.flatMap(({ members }) => members);
  return {
    ruleset: ruleset.key,
    encounter: encounter?.key,
    teams: sides
      .filter((side) => !untouched.includes(JSON.stringify(side)))
      .map(({ key, members }) => ({
        team: key,
        members: members.map((one) => inputOf(toldApart(one, everyone))),
      })),
    bots: opponent === 'computer' ? sides.map(({ key }) => key).filter((key) => key !== team) : [],
    versus: opponent === 'friend',
    turnSeconds: opponent === 'friend' ? turnSeconds : undefined,
    team,
  };
}
