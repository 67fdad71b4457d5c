import { FaultError } from '@turnwright/game-core';
import { applyScript } from '@turnwright/protocols';
import { playCommand, sizeOf, type AnyCommand, type AnyState } from '@turnwright/session';
import { fightOf, seatOf } from '@turnwright/session/internal/hosts';
import { ownTeams } from '../games/access.js';
import type { LiveGame, Step } from '../games/live-game.js';
import type { Access } from '../games/play.types.js';
import type { ProtocolName } from '../graphql/common.types.js';
import { LIMITS } from '../limits.js';
import {
  checkCharacter,
  checkLengths,
  refuse,
  TOO_MANY_CHARACTERS,
  TOO_MANY_LEARNED,
  type Failed,
} from '../refusals.js';

type Concession = { readonly type: 'concede'; readonly team?: string };
type Script = {
  readonly type: 'script';
  readonly script: string;
  readonly protocol?: ProtocolName;
};

/** A command that the engine carries out. */
type EngineCommand = Exclude<AnyCommand, { type: 'concede' | 'effects' }> | Concession | Script;

/** What a mutation asks of a game. */
export type ApiCommand =
  | EngineCommand
  | { readonly type: 'undo' }
  | { readonly type: 'updateRules' }
  | { readonly type: 'delete' };

function playScript({ rules, state }: LiveGame, { script, protocol }: Script): Step | Failed {
  const own = rules.info.protocol;
  if (own === null || (protocol ?? own) !== own) {
    const takes = own === null ? 'no scripts' : `only ${own.toUpperCase()} scripts`;
    return refuse('NO_PROTOCOL', `the rules of this game take ${takes}`);
  }
  const applied = applyScript(rules.ruleset, fightOf(state), script, {
    maxCharacters: LIMITS.characters,
    maxLearned: LIMITS.learnedActions,
  });
  const { events, output, errors, errorCount } = applied;
  const step = { command: { type: 'script', script }, byBot: false, events } as const;
  // One long name can be repeated in thousands of events, so add them up before joining them.
  let room = LIMITS.entryBytes - output.length;
  if (room < 0 || events.some((event) => (room -= JSON.stringify(event).length) < 0)) {
    return refuse('TOO_LARGE', 'this script does too much for one command. Send it in parts');
  }
  return { ...step, state: applied.state, report: { output, errors, errorCount } };
}

function playWithinLimits({ table, state }: LiveGame, command: AnyCommand): Step | Failed {
  const tooLong =
    command.type === 'add'
      ? checkCharacter(command)
      : command.type === 'learn'
        ? checkLengths(command)
        : null;
  const result = tooLong ?? playCommand(table, state, command);
  if (!('state' in result)) return result;
  const { characters, mostLearned } = sizeOf(table.ruleset, result.state);
  if (command.type === 'add' && characters > LIMITS.characters) return TOO_MANY_CHARACTERS;
  if (command.type === 'learn' && mostLearned > LIMITS.learnedActions) return TOO_MANY_LEARNED;
  return result;
}

/** In a campaign, a seat's key is not the key of its team in the fight. */
export function concessionBy(state: AnyState, seat: string): AnyCommand {
  const team = fightOf(state).teams.find((key) => seatOf(state, key) === seat);
  return { type: 'concede', team: team ?? seat };
}

function playConcession(game: LiveGame, { team }: Concession, access: Access): Step | Failed {
  const own = ownTeams(game, access);
  if (team === undefined && own.length > 1) {
    return refuse('INVALID_ARGUMENT', 'say which team concedes');
  }
  return playWithinLimits(game, concessionBy(game.state, team ?? own[0] ?? ''));
}

/** What the command would do. Nothing is stored yet. */
export function runCommand(game: LiveGame, command: EngineCommand, access: Access): Step | Failed {
  if (command.type === 'concede') return playConcession(game, command, access);
  if (command.type !== 'script') return playWithinLimits(game, command);
  try {
    return playScript(game, command);
  } catch (error) {
    if (error instanceof FaultError) return { fault: error.fault };
    throw error;
  }
}
