import type { GameState } from '@turnwright/game-core';
import {
  isOnField,
  isStanding,
  poolValue,
  Scene,
  unlessFault,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';
import { sideOf } from '../standing.js';
import { Planner } from './planner.js';
import { priceOf } from './spending.js';
import { outfitAs, Question, type TypicalMoment } from './typical-moment.js';

// Planning is dear, so it is done in the typical moment and remembered, in two steps: which actions can
// pay as set-ups at all, and for the few characters who have any, whether one pays from where it stands.

type Gains = ReadonlyMap<string, number>;

interface SetUps {
  readonly ids: ReadonlySet<string>;
  /** The traits that plans turn on. */
  readonly marks: ReadonlySet<number>;
  /** By pool: the highest price among the character's actions. */
  readonly dearest: readonly number[];
  /** Tells these from another outfit's, in a key. */
  readonly mark: number;
}

const NO_GAINS: Gains = new Map();
const NO_SET_UPS: SetUps = { ids: new Set(), marks: new Set(), dearest: [], mark: 0 };
/** A pool counts in quarters of the dearest action, up to two of it. */
const STEPS = 4;

function plannerIn(
  typical: TypicalMoment,
  state: GameState,
  user: CharacterState,
  context: BotContext,
): Planner {
  // Nobody falls here, so that no plan is cut short.
  for (const other of state.characters) other.health *= 100;
  Object.assign(state, { current: user.index, place: user.index + 1 });
  return new Planner(new Scene(typical.ruleset, state), user, context);
}

function setUpsOf(typical: TypicalMoment, user: CharacterState, context: BotContext): SetUps {
  const key = typical.ask(Question.setUps).add(user.index);
  for (const { trait, stacks, turns } of user.held) if (turns === null) key.add(trait).add(stacks);
  const measure = (): SetUps => {
    const { index } = user;
    const held = user.held.flatMap((one) => (one.turns === null ? { ...one, source: index } : []));
    const outfit = { index, held, own: [] };
    const [rested, drained] = [typical.state(outfit), typical.state(outfit)];
    const [scene, copy] = [new Scene(typical.ruleset, drained), drained.characters[user.index]!];
    const { actions, pools } = typical.ruleset;
    const prices = copy.actions.map((action) => priceOf(scene, copy, actions[action]!));
    const dearest = pools.map((_, pool) => Math.max(0, ...prices.map((price) => price[pool]!)));
    // Out of mana and other resources, gathering them may pay where it otherwise would not.
    copy.pools = copy.pools.map(() => 0);
    drained.pools &&= drained.pools.map((pools) => pools.map(() => 0));
    const planners = [rested, drained].map((state) => plannerIn(typical, state, user, context));
    const ids = new Set(planners.flatMap((planner) => [...planner.paying().keys()]));
    const marks = new Set(planners.flatMap((planner) => [...planner.marks]));
    return { ids, marks, dearest, mark: key.high };
  };
  return typical.recall(key) ?? typical.remember(key, () => unlessFault(measure, NO_SET_UPS));
}

function weakestFoe({ characters }: GameState, user: CharacterState): CharacterState | undefined {
  let weakest: CharacterState | undefined;
  for (const other of characters)
    if (
      isStanding(other) &&
      isOnField(other) &&
      sideOf(user, other) < 0 &&
      !(weakest && weakest.health <= other.health)
    )
      weakest = other;
  return weakest;
}

/** By action id: what the plans that pay from here gain over plain blows. */
export function findPlans(
  { state, ruleset }: Scene,
  user: CharacterState,
  context: BotContext,
  typical: TypicalMoment,
): Gains {
  const { ids, marks, dearest, mark } = setUpsOf(typical, user, context);
  const weakest = ids.size > 0 && weakestFoe(state, user);
  if (!weakest) return NO_GAINS;
  const counts = (held: CharacterState['held'][number]): boolean =>
    marks.has(held.trait) || !typical.isCondition(held);
  const stepsOf = (price: number, pool: number): number =>
    price === 0
      ? 0
      : Math.min(
          Math.floor((poolValue(state, user, ruleset.pools[pool]!) / price) * STEPS),
          2 * STEPS,
        );
  const twin = typical.twinOf(weakest, user);
  const key = typical.ask(Question.plan).add(mark).add(twin).add(user.index);
  for (let pool = 0; pool < dearest.length; pool++) key.add(stepsOf(dearest[pool]!, pool));
  for (const { held, own } of [weakest, user]) {
    for (const one of held)
      if (counts(one))
        key
          .add(one.trait)
          .add(one.stacks)
          .add(one.turns ?? -1);
    key.addText(own.length > 0 ? JSON.stringify(own) : '');
  }
  const measure = (): Gains => {
    // Whoever applied a mark, here it was the user.
    const outfits = [outfitAs(twin, weakest), user].map(({ index, held, own }) => ({
      index,
      own,
      held: held
        .filter(counts)
        .map((one) => ({ ...one, source: typical.isCondition(one) ? user.index : index })),
    }));
    const moment = typical.state(...outfits);
    const amounts = dearest.map((price, pool) => (stepsOf(price, pool) * price) / STEPS);
    moment.characters[user.index]!.pools = amounts;
    moment.pools &&= moment.pools.with(user.team, amounts);
    moment.characters[twin]!.health /= 10;
    return plannerIn(typical, moment, user, context).paying(ids);
  };
  return typical.recall(key) ?? typical.remember(key, () => unlessFault(measure, NO_GAINS));
}
