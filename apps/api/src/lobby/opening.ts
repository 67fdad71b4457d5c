import { numberProblem, unknownWord } from '@turnwright/game-core/internal/text';
import { isBotsTurn, isOver, startAny, teamsOf } from '@turnwright/session';
import type { Rules } from '../catalogue/catalogue.js';
import { firstTimes } from '../games/clock.js';
import { usageAfter } from '../games/guest-storage.js';
import { tableOf, type LiveGame } from '../games/live-game.js';
import { withoutNulls } from '../graphql/input.js';
import { LIMITS } from '../limits.js';
import { checkCharacter, checkLengths, refuse, TOO_MANY_CHARACTERS } from '../refusals.js';
import type { Failed, Refused } from '../refusals.js';
import { deriveToken, hashOf, randomKey } from '../secrets.js';
import type { Entry, Setup, GuestUsage } from '../storage/records.js';
import type { CreateGameInput } from './lobby.inputs.js';
import type { SeatKey } from './lobby.types.js';
import type { Party } from '@turnwright/game-core';

export function keysFor(
  secret: string,
  gameId: string,
  teams: readonly string[],
  versus: boolean,
): { ownerToken: string; seats: SeatKey[] } {
  const seats = teams.map((team, place) => {
    const key = deriveToken(secret, gameId, `seat ${place}`);
    return versus ? { team, token: null, invite: key } : { team, token: key, invite: null };
  });
  return { ownerToken: deriveToken(secret, gameId, 'owner'), seats };
}

export const partiesOf = (teams: CreateGameInput['teams']): Party[] =>
  (teams ?? []).map(({ team, members, bag }) => ({
    team,
    members: members.map(withoutNulls),
    ...(bag && { bag }),
  }));

export function checkParties(parties: readonly Party[]): Refused | null {
  const members = parties.flatMap((party) => party.members);
  if (members.length > LIMITS.characters) return TOO_MANY_CHARACTERS;
  return [...parties.map(checkLengths), ...members.map(checkCharacter)].find(Boolean) ?? null;
}

function setupOf(input: CreateGameInput): Setup {
  return {
    ruleset: input.ruleset,
    encounter: input.encounter ?? undefined,
    teams: partiesOf(input.teams),
    bots: [...new Set(input.bots ?? [])],
    versus: input.versus ?? false,
    seed: input.seed ?? randomKey(),
    turnSeconds: input.turnSeconds ?? undefined,
    tags: input.tags ? [...new Set(input.tags)] : undefined,
  };
}

function checkSetup({ info }: Rules, setup: Setup, input: CreateGameInput): Refused | null {
  const { turnSeconds, tags = [] } = setup;
  if (!info.hasTurns && (setup.versus || setup.bots.length > 0 || turnSeconds !== undefined)) {
    return refuse('NO_TURNS', 'these rules have free turns, so they have no bots, clock or versus');
  }
  const problem = numberProblem('turnSeconds', turnSeconds ?? 1, {
    min: 1,
    max: LIMITS.turnSeconds,
  });
  if (problem) return refuse('INVALID_ARGUMENT', problem);
  if (tags.length > LIMITS.tags)
    return refuse('INVALID_ARGUMENT', `a game may have ${LIMITS.tags} tags`);
  if (setup.versus && input.seed != null) {
    return refuse('INVALID_ARGUMENT', 'the server picks the seed of a versus game. Leave it out');
  }
  return (
    [setup, ...tags.map((tag) => ({ tag }))].map(checkLengths).find(Boolean) ??
    checkParties(setup.teams)
  );
}

function checkTeams({ bots, versus }: Setup, teams: readonly string[]): Refused | null {
  const unknown = bots.find((team) => !teams.includes(team));
  if (unknown !== undefined) return refuse('UNKNOWN_TEAM', unknownWord('team', unknown, teams));
  if (!versus || teams.length > 0) return null;
  return refuse('INVALID_ARGUMENT', 'a versus game needs an encounter or teams');
}

/** A new game and its first entry, not yet stored. */
export type Opened = { game: LiveGame; entry: Entry } | Failed;

export function openGame(
  rules: Rules,
  input: CreateGameInput,
  secret: string,
  usage: GuestUsage | null,
): Opened {
  const setup = setupOf(input);
  const { encounter, teams: parties, seed } = setup;
  const started =
    checkSetup(rules, setup, input) ?? startAny(rules.ruleset, { encounter, teams: parties, seed });
  if (!('state' in started)) return started;
  const { state, events } = started;
  const refused = checkTeams(setup, teamsOf(state));
  if (refused) return refused;

  const id = randomKey();
  const table = tableOf(rules, setup);
  const teams = teamsOf(state).filter((team) => !setup.bots.includes(team));
  const keys = keysFor(secret, id, teams, setup.versus);
  const place = { version: 0, lastSequence: events.length };
  const seats = keys.seats.map(({ team, token, invite }) => ({
    team,
    tokenHash: token && hashOf(token),
    inviteHash: invite && hashOf(invite),
  }));
  const entry: Entry = { ...place, command: { type: 'open' }, byBot: false, events };
  const times = firstTimes({ rules, setup, seats, state, fault: null }, entry);
  const stateJson = JSON.stringify(state);
  const game: LiveGame = {
    id,
    rules,
    table,
    rulesHash: rules.hash,
    setup,
    ownerHash: hashOf(keys.ownerToken),
    seats,
    ...place,
    state,
    stateJson,
    fault: null,
    botDue: isBotsTurn(table, state),
    undoSlot: 0,
    undoDepth: 0,
    ended: isOver(state),
    createdAt: times.updatedAt,
    ...times,
    usage: usage && usageAfter(usage, { setup, stateJson }, [entry]),
  };
  return { game, entry };
}
