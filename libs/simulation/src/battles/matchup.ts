import type { Ruleset } from '@turnwright/game-core';
import {
  type Campaign,
  type Encounter,
  type Playable,
} from '@turnwright/game-core/internal/engine';
import { quote, unknownWord } from '@turnwright/game-core/internal/text';
import { botNames, DEFAULT_BOT } from '../bots/bots.js';
import { LabError, type Variant } from '../errors.js';

/** Who plays. */
export interface Players {
  /** For every team that `bots` does not name. The default is `tactics`. */
  readonly bot?: string;
  /** By team. */
  readonly bots?: Readonly<Record<string, string>>;
}

/** An encounter or a campaign, with a bot for each of its teams in order. */
export interface Matchup {
  readonly ruleset: Ruleset;
  readonly encounter: Encounter | Campaign;
  readonly bots: readonly string[];
  readonly variant?: Variant;
}

export function findEncounter(ruleset: Ruleset, key: string): Encounter | Campaign {
  if (!ruleset.turns.isFight)
    throw new LabError(
      `${quote(ruleset.name)} has free turns, so nobody can win. Choose rules with turns`,
    );
  const encounter = ruleset.encounters.get(key) ?? ruleset.campaigns.get(key);
  if (!encounter) throw new LabError(unknownWord('encounter', String(key), keysOf(ruleset)));
  return encounter;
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
): Matchup {
  const encounter = findEncounter(ruleset, key);
  const byTeam = new Map(Object.entries(bots));
  for (const team of byTeam.keys()) findTeam(encounter, team);
  const known = botNames(ruleset, key);
  const unknown = [bot, ...byTeam.values()].find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new LabError(`in ${key}: ${unknownWord('bot', String(unknown), known)}`);
  return { ruleset, encounter, bots: teamsOf(encounter).map((team) => byTeam.get(team) ?? bot) };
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
