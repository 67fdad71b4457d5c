import type {
  CampaignCommand,
  CampaignState,
  Failure,
  GameState,
  Move,
  Ruleset,
} from '@turnwright/game-core';
import {
  checkRunning,
  faultResult,
  Journey,
  movesIn,
  NO_TURNS,
  Scene,
  seedRandom,
  type StopTask,
  type Tactic,
} from '@turnwright/game-core/internal/engine';
import { BOT_NAMES, SEND_IN, WAIT } from '@turnwright/game-core/internal/format';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { careless } from './careless.js';
import { greedyBot } from './greedy/greedy.js';
import { ownBot, type BotFunction } from './own-bot.js';
import { BotContext, decide, targetOf, type Bot, type Choice } from './context.js';
import { randomBot } from './random.js';
import { GOING_ROUND, isGoingRound, roadCommand } from './road/road.js';
import { searchBot } from './search.js';
import { classTactics, strategyBot } from './tactics.js';

export const DEFAULT_BOT = 'tactics';

/** One of `botNames`, or a function. */
export type AnyBot = string | BotFunction;

const tacticsBot = classTactics(greedyBot);
const BUILT_IN = new Map(
  Object.entries({
    random: randomBot,
    careless: careless(tacticsBot),
    greedy: greedyBot,
    tactics: tacticsBot,
    search: searchBot,
  }),
);

function strategiesOf(
  ruleset: Ruleset,
  encounter?: string | null,
): ReadonlyMap<string, readonly Tactic[]> {
  return (
    ruleset.encounters.get(encounter ?? '') ??
    ruleset.campaigns.get(encounter ?? '') ??
    ruleset
  ).strategies;
}

/** The built-in bots, then the strategies of the rules and of this encounter. */
export function botNames(ruleset: Ruleset, encounter?: string | null): string[] {
  return [...new Set([...BOT_NAMES, ...strategiesOf(ruleset, encounter).keys()])];
}

/** Where no entry of a strategy applies, it plays as `tactics`. */
export function findBot(ruleset: Ruleset, encounter: string | null, bot: AnyBot): Bot | undefined {
  if (typeof bot === 'function') return ownBot(bot);
  const strategy = strategiesOf(ruleset, encounter).get(bot);
  return strategy ? strategyBot(strategy, tacticsBot) : BUILT_IN.get(bot);
}

export const nameOf = (bot: AnyBot): string =>
  typeof bot === 'string' ? bot : bot.name || 'function';

/** Which bot plays, and with what luck. */
export interface BotOptions {
  /** The default is `tactics`. */
  readonly bot?: AnyBot;
  /** With the turn, this settles the bot's own luck, so the same game always gets the same reply. The default is the game's. */
  readonly seed?: string | number;
}

function paramsOf({ actions }: Ruleset, { action }: Choice): Pick<Move, 'params'> {
  // A learned copy's are fixed.
  if (!action || action.id !== action.key || action === actions[action.index]) return {};
  return {
    params: Object.fromEntries(action.params.map(({ key }, i) => [key, action.values[i]!])),
  };
}

/** A bot's move for whoever is to act. */
export function chooseMove(
  ruleset: Ruleset,
  state: GameState,
  options: BotOptions = {},
): { readonly ok: true; readonly move: Move } | Failure {
  const { bot: name = DEFAULT_BOT, seed = state.seed ?? 1 } = options;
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
  const refusal = ruleset.turns.isFight ? checkRunning(scene) : NO_TURNS;
  if (refusal) return { ok: false, refusal };
  const user = state.characters[state.current]!;
  // Several choices may share a place in the round, and each needs luck of its own.
  const moment = state.pending
    ? `/${user.index}${'+'.repeat(movesIn(state.pending[user.index]).length)}`
    : state.turnActions
      ? `+${state.turnActions}`
      : '';
  try {
    const choice = decide(
      bot,
      scene,
      new BotContext(seedRandom(`bot ${state.round} ${state.place}${moment} ${seed}`)),
    );
    const target = targetOf(scene, choice);
    return {
      ok: true,
      move: {
        actor: user.id,
        action: choice.action?.id ?? (state.replacing ? SEND_IN : WAIT),
        ...(target && { target: target.id }),
        ...paramsOf(ruleset, choice),
      },
    };
  } catch (error) {
    return faultResult(error);
  }
}

/** A campaign's strategy belongs to some of its fights. In the others it plays as `tactics`. */
export function botInFight(
  ruleset: Ruleset,
  campaign: string,
  encounter: string | null,
  name: AnyBot,
): AnyBot {
  const isElsewhere =
    typeof name === 'string' &&
    strategiesOf(ruleset, campaign).has(name) &&
    !strategiesOf(ruleset, encounter).has(name);
  return isElsewhere ? DEFAULT_BOT : name;
}

/** A bot's next command in a campaign: a move for whoever is to act, or what the party does between fights. It never retries. */
export function chooseCampaignCommand(
  ruleset: Ruleset,
  state: CampaignState,
  { bot = DEFAULT_BOT, seed = state.seed ?? 1 }: BotOptions = {},
): { readonly ok: true; readonly command: CampaignCommand } | Failure {
  const { stage, fight, attempts, tasks, party } = state;
  if (stage === 'won' || stage === 'lost')
    return { ok: false, refusal: { code: 'GAME_OVER', message: `the campaign is ${stage}` } };
  if (stage === 'fight') {
    const options = {
      bot: botInFight(ruleset, state.campaign, fight!.encounter, bot),
      seed: `${seed} ${attempts}`,
    };
    const chosen = chooseMove(ruleset, fight!, options);
    return chosen.ok ? { ok: true, command: { type: 'act', ...chosen.move } } : chosen;
  }
  const journey = new Journey(ruleset, state);
  if (isGoingRound(journey))
    return { ok: false, fault: { path: (journey.task as StopTask).path, message: GOING_ROUND } };
  try {
    const context = new BotContext(seedRandom(`road ${tasks} ${party.turnActions ?? 0} ${seed}`));
    return { ok: true, command: roadCommand(journey, context) };
  } catch (error) {
    return faultResult(error);
  }
}
