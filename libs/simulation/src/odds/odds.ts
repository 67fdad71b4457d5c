import type { Failure, GameState, Move, Refusal, Ruleset } from '@turnwright/game-core';
import {
  checkCommand,
  faultResult,
  findAction,
  findArrived,
  isAlive,
  isOnField,
  orderAfter,
  Scene,
  SeededDice,
  seedRandom,
} from '@turnwright/game-core/internal/engine';
import { requireNumber, requireThat } from '@turnwright/game-core/internal/text';
import { EveryDraw } from '../bots/every-draw.js';
import { questionOf, Study, type Odds, type Question } from './study.js';

/** How much work the odds may take, and what they cover. */
export interface OddsOptions {
  /** The most outcomes to go through one by one. The default is 100,000. */
  readonly budget?: number;
  /** How many to sample when there are more. The default is 100,000. */
  readonly samples?: number;
  /** With false it tells only of damage, which is quicker. */
  readonly effects?: boolean;
}

/** `work` is how many times the action was played. */
export type OddsResult =
  { readonly ok: true; readonly odds: Odds; readonly work: number } | Failure;

/** As `check`, but anyone may be asked about on any turn, and a target is optional for every action. */
function refusalOf(scene: Scene, move: Move): Refusal | null {
  const { ruleset, state } = scene;
  const user = findArrived(state, move.actor);
  const action = user && findAction(ruleset, user, move.action);
  if (user && !isAlive(user) && ruleset.turns.isFight)
    return { code: 'CANNOT_ACT', message: `${user.name} has fallen` };
  if (user && !isOnField(user))
    return { code: 'CANNOT_ACT', message: `${user.name} is not on the field` };
  const counted = move.target != null && action && !action.aimed && findArrived(state, move.target);
  const theirTurn = new Scene(ruleset, {
    ...state,
    replacing: undefined,
    current: state.outcome || !user ? state.current : user.index,
  });
  const refusal = checkCommand(theirTurn, {
    ...move,
    type: 'act',
    target: counted ? undefined : move.target,
  });
  if (refusal?.code === 'TARGET_REQUIRED') return null;
  return (
    refusal ??
    (action ? null : { code: 'INVALID_ARGUMENT', message: 'waiting has no odds. Name an action' })
  );
}

function orderIn(ruleset: Ruleset, [question, other]: readonly Question[]): Pick<Odds, 'order'> {
  const { state, user, action, target, values } = question!;
  if (!ruleset.turns.wait || other || state.current !== user) return {};
  return { order: orderAfter(ruleset, state, action, target.index, values) };
}

/**
 * What one action may do, found by playing it with every draw that the engine asks for. It covers
 * the action and the triggers that it sets off, and never looks at the game's own generator.
 * Given several states, as of a fight whose stats are rolled, it samples all in which the move is legal.
 */
export function odds(
  ruleset: Ruleset,
  state: GameState | readonly GameState[],
  move: Move,
  options: OddsOptions = {},
): OddsResult {
  const budget = requireNumber('budget', options.budget ?? 100_000, { min: 1, whole: true });
  const samples = requireNumber('samples', options.samples ?? 100_000, { min: 1, whole: true });
  const { effects = true } = options;
  // What others have chosen is secret, and is no part of the odds.
  const states = [state].flat().map((one) => ({ ...one, pending: undefined }));
  requireThat(states.length > 0, 'state', 'a state, or a list of at least one', state);
  const dice = new SeededDice(seedRandom('odds'));
  try {
    const refusals = states.map((one) => refusalOf(new Scene(ruleset, one), move));
    const questions = states
      .filter((_, i) => !refusals[i])
      .map((one) => questionOf(ruleset, one, move, dice));
    if (questions.length === 0) return { ok: false, refusal: refusals[0]! };
    const order = effects ? orderIn(ruleset, questions) : {};
    const exact = new Study(ruleset, effects);
    const draws = new EveryDraw(budget);
    while (states.length === 1 && exact.work < budget && !draws.isEndless) {
      exact.play(questions[0]!, draws, () => draws.chanceOfPlay);
      if (!draws.advance())
        return { ok: true, odds: { ...exact.odds(true), ...order }, work: exact.work };
    }
    const sampled = new Study(ruleset, effects);
    for (let i = 0; sampled.work < samples; i++)
      sampled.play(questions[i % questions.length]!, dice, () => 1);
    return {
      ok: true,
      odds: { ...sampled.odds(false), ...order },
      work: exact.work + sampled.work,
    };
  } catch (error) {
    return faultResult(error);
  }
}
