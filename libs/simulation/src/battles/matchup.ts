import type { Ruleset, CampaignState, GameState, Party } from '@turnwright/game-core';
import {
  type Campaign,
  type Encounter,
  type Playable,
} from '@turnwright/game-core/internal/engine';
import { quote, unknownWord } from '@turnwright/game-core/internal/text';
import { botNames, DEFAULT_BOT, type AnyBot } from '../bots/bots.js';
import { LabError, type Variant } from '../errors.js';

/** Who plays. */
export interface Players {
  /** For every team that `bots` does not name. The default is `tactics`. */
  readonly bot?: AnyBot;
  /** By team. */
  readonly bots?: Readonly<Record<string, AnyBot>>;
}

/** An encounter or a campaign, with a bot for each of its teams in order. */
export interface Matchup {
  readonly ruleset: Ruleset;
  readonly encounter: Encounter | Campaign;
  readonly bots: readonly AnyBot[];
  readonly start?: Start;
  readonly variant?: Variant;
  /** Campaigns of one kin differ only in what the party can come by, and not in what a piece of gear does for it. */
  readonly kin?: string;
}

/** How battles begin, where that is not as the rules have it. It is plain JSON. */
export interface Start {
  readonly teams?: readonly Party[];
  readonly state?: GameState | CampaignState;
  /** Of every member of the team in one place. */
  readonly level?: { readonly team: number; readonly level: number };
}

/** The key of a fight that is no encounter of the rules. */
export const OWN_FIGHT = '';

function requireTurns(ruleset: Ruleset): void {
  if (!ruleset.turns.isFight)
    throw new LabError(
      `${quote(ruleset.name)} has free turns, so nobody can win. Choose rules with turns`,
    );
}

function findEncounter(ruleset: Ruleset, key: string): Encounter | Campaign {
  requireTurns(ruleset);
  const encounter = ruleset.encounters.get(key) ?? ruleset.campaigns.get(key);
  if (!encounter) throw new LabError(unknownWord('encounter', String(key), keysOf(ruleset)));
  return encounter;
}

/** A fight of the caller's own is given the shape of an encounter, with its teams and nothing else. */
export function playableFrom(
  ruleset: Ruleset,
  key: string,
  start: Start = {},
): Encounter | Campaign {
  const { state, teams: parties } = start;
  const isOwn = key === OWN_FIGHT && Boolean(state ?? parties);
  const found = isOwn ? null : findEncounter(ruleset, key);
  const keys = state && 'teams' in state ? state.teams : isOwn && parties!.map(({ team }) => team);
  if (!keys) return found!;
  requireTurns(ruleset);
  const { strategies } = ruleset;
  const blank = { kind: 'fight', key, name: 'The fight', strategies, expect: [] };
  const teams = keys.map((team) => ({ key: team, members: [], bag: new Map() }));
  return { ...(found ?? blank), teams } as unknown as Encounter;
}

/** Of all that the lab can play: the encounters, and then the campaigns. */
export function keysOf({ encounters, campaigns }: Ruleset): string[] {
  return [...encounters.keys(), ...campaigns.keys()];
}

/** For a question that only a single fight can answer. `instead` says what a campaign takes. */
export function requireFight(matchup: Matchup, instead: string): Matchup {
  if (matchup.encounter.kind === 'fight') return matchup;
  throw new LabError(`${quote(matchup.encounter.key)} is a campaign. ${instead}`);
}

export function teamsOf({ teams }: Playable): string[] {
  return teams.map(({ key }) => key);
}

/** The team's place in the encounter. The default is the first. */
export function findTeam(encounter: Playable, team: string | undefined): number {
  const index = team === undefined ? 0 : teamsOf(encounter).indexOf(team);
  if (index < 0)
    throw new LabError(
      `in ${encounter.key}: ${unknownWord('team', String(team), teamsOf(encounter))}`,
    );
  return index;
}

export function matchupOf(
  ruleset: Ruleset,
  key: string,
  { bot = DEFAULT_BOT, bots = {} }: Players,
  start?: Start,
): Matchup {
  const encounter = playableFrom(ruleset, key, start);
  const byTeam = new Map(Object.entries(bots));
  for (const team of byTeam.keys()) findTeam(encounter, team);
  const known = botNames(ruleset, key);
  const unknown = [bot, ...byTeam.values()].find(
    (one) => typeof one !== 'function' && !known.includes(one),
  );
  if (unknown !== undefined)
    throw new LabError(`in ${key}: ${unknownWord('bot', String(unknown), known)}`);
  return {
    ruleset,
    encounter,
    start,
    bots: teamsOf(encounter).map((team) => byTeam.get(team) ?? bot),
  };
}

/** A matchup for each encounter. A team in `bots` must be in at least one, and is left out of the others. */
export function matchupsOf(ruleset: Ruleset, keys: readonly string[], players: Players): Matchup[] {
  const teams = keys.map((key) => teamsOf(findEncounter(ruleset, key)));
  const named = Object.entries(players.bots ?? {});
  const stranger = named.find(([team]) => !teams.flat().includes(team));
  if (stranger) throw new LabError(unknownWord('team', stranger[0], new Set(teams.flat())));
  return keys.map((key, i) =>
    matchupOf(ruleset, key, {
      ...players,
      bots: Object.fromEntries(named.filter(([team]) => teams[i]!.includes(team))),
    }),
  );
}
