import type { Failure, GameState, Move, Ruleset } from '@turnwright/game-core';
import {
  checkRunning,
  faultResult,
  NO_TURNS,
  Scene,
  seedRandom,
  type Tactic,
} from '@turnwright/game-core/internal/engine';
import { BOT_NAMES, WAIT } from '@turnwright/game-core/internal/format';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { greedyBot } from './greedy.js';
import { BotContext, targetOf, type Bot } from './context.js';
import { randomBot } from './random.js';
import { searchBot } from './search.js';
import { classTactics, followTactics } from './tactics.js';

export const DEFAULT_BOT = 'tactics';

const tacticsBot = classTactics(greedyBot);
const BUILT_IN = new Map(
  Object.entries({ random: randomBot, greedy: greedyBot, tactics: tacticsBot, search: searchBot }),
);

function strategiesOf(
  ruleset: Ruleset,
  encounter?: string | null,
): ReadonlyMap<string, readonly Tactic[]> {
  return (ruleset.encounters.get(encounter ?? '') ?? ruleset).strategies;
}

/** The built-in bots, then the strategies of the rules and of this encounter. */
export function botNames(ruleset: Ruleset, encounter?: string | null): string[] {
  return [...BOT_NAMES, ...strategiesOf(ruleset, encounter).keys()];
}

/** Where no entry of a strategy applies, it plays as `tactics`. */
export function findBot(ruleset: Ruleset, encounter: string | null, name: string): Bot | undefined {
  const strategy = strategiesOf(ruleset, encounter).get(name);
  if (!strategy) return BUILT_IN.get(name);
  return (scene, user, context) =>
    followTactics(strategy, scene, user, context) ?? tacticsBot(scene, user, context);
}

export interface BotOptions {
  /** The default is `tactics`. */
  readonly bot?: string;
  /** With the turn, this settles the bot's own luck, so the same game always gets the same reply. */
  readonly seed?: string | number;
}

/** A bot's move for whoever is to act. */
export function chooseMove(
  ruleset: Ruleset,
  state: GameState,
  options: BotOptions = {},
): { readonly ok: true; readonly move: Move } | Failure {
  const { bot: name = DEFAULT_BOT, seed = 1 } = options;
  const bot = findBot(ruleset, state.encounter, name);
  if (!bot)
    return {
      ok: false,
      refusal: {
        code: 'INVALID_ARGUMENT',
        message: unknownWord('bot', String(name), botNames(ruleset, state.encounter)),
      },
    };
  const scene = new Scene(ruleset, state);
  const refusal = ruleset.turns ? checkRunning(scene) : NO_TURNS;
  if (refusal) return { ok: false, refusal };
  const user = state.characters[state.current]!;
  // Several choices may share a place in the round, and each needs luck of its own.
  const moment = state.pending
    ? `/${user.index}`
    : state.turnActions
      ? `+${state.turnActions}`
      : '';
  try {
    const choice = bot(
      scene,
      user,
      new BotContext(seedRandom(`bot ${state.round} ${state.place}${moment} ${seed}`)),
    );
    const target = targetOf(scene, choice);
    return {
      ok: true,
      move: {
        actor: user.id,
        action: choice.action?.id ?? WAIT,
        ...(target && { target: target.id }),
      },
    };
  } catch (error) {
    return faultResult(error);
  }
}
