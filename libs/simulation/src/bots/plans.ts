import type { GameState } from '@turnwright/game-core';
import {
  isOnField,
  isStanding,
  MANA,
  manaOf,
  priceInScratch,
  Scene,
  unlessFault,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';
import { Question } from './appraiser.js';
import type { BotContext } from './context.js';
import { Planner } from './planner.js';
import { sideOf } from './standing.js';
import type { TypicalMoment } from './typical-moment.js';

// Planning is dear, so it is done in the typical moment and remembered, in two steps: which actions can
// pay as set-ups at all, and for the few characters who have any, whether one pays from where it stands.

type Gains = ReadonlyMap<string, number>;

interface SetUps {
  readonly ids: ReadonlySet<string>;
  /** The traits that plans turn on. */
  readonly marks: ReadonlySet<number>;
  /** The highest cost in mana among the character's actions. */
  readonly dearest: number;
}

const NO_GAINS: Gains = new Map();
/** Mana counts in quarters of the dearest action, up to two of it. */
const MANA_STEPS = 4;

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
  const outfit = {
    index: user.index,
    held: user.held.filter(({ turns }) => turns === null),
    own: [],
  };
  const measure = (): SetUps => {
    const [rested, drained] = [typical.state(outfit), typical.state(outfit)];
    const [scene, copy] = [new Scene(typical.ruleset, drained), drained.characters[user.index]!];
    const dearest = Math.max(
      0,
      ...copy.actions.map(
        (index) => priceInScratch(scene, copy, typical.ruleset.actions[index]!).cost,
      ),
    );
    // Out of mana and other resources, gathering them may pay where it otherwise would not.
    copy.pools = copy.pools.map(() => 0);
    drained.pools &&= drained.pools.map((pools) => pools.map(() => 0));
    const planners = [rested, drained].map((state) => plannerIn(typical, state, user, context));
    const ids = new Set(planners.flatMap((planner) => [...planner.paying().keys()]));
    // A second look, at those alone, leaves out the marks of all that does not pay.
    const looked =
      ids.size === 0
        ? []
        : [rested, drained].map(
            (state) => new Planner(new Scene(typical.ruleset, state), user, context),
          );
    for (const planner of looked) planner.paying(ids);
    return { ids, marks: new Set(looked.flatMap(({ marks }) => [...marks])), dearest };
  };
  const key = typical.ask(Question.setUps).add(user.index).addHeld(outfit.held);
  return typical.remember(key, () =>
    unlessFault(measure, { ids: new Set(), marks: new Set(), dearest: 0 }),
  );
}

/** By action id: what the plans that pay from here gain over plain blows. */
export function findPlans(
  { state }: Scene,
  user: CharacterState,
  context: BotContext,
  typical: TypicalMoment,
): Gains {
  const { ids, marks, dearest } = setUpsOf(typical, user, context);
  if (ids.size === 0) return NO_GAINS;
  const foes = state.characters.filter(
    (other) => isStanding(other) && isOnField(other) && sideOf(user, other) < 0,
  );
  const weakest = foes.reduce((a, b) => (b.health < a.health ? b : a), foes[0] ?? user);
  const outfits = [weakest, user].map(({ index, held, own }) => ({
    index,
    held: held.filter((one) => marks.has(one.trait) || !typical.isCondition(one)),
    own,
  }));
  const steps =
    dearest === 0 ? 0 : Math.min(Math.floor((manaOf(user) / dearest) * MANA_STEPS), 2 * MANA_STEPS);
  const key = typical
    .ask(Question.plan)
    .add(steps)
    .addText([...ids].join());
  for (const { index, held, own } of outfits) {
    key.add(index).addHeld(held);
    if (own.length > 0) key.addText(JSON.stringify(own));
    for (const { turns } of held) key.add(turns ?? -1);
  }
  const pools = user.pools.with(MANA, (steps * dearest) / MANA_STEPS);
  if (pools.length > MANA + 1) key.addText(JSON.stringify([pools, state.pools?.[user.team]]));
  const measure = (): Gains => {
    const moment = typical.state(...outfits);
    moment.characters[user.index]!.pools = pools;
    moment.pools &&= moment.pools.with(user.team, state.pools![user.team]!);
    moment.characters[weakest.index]!.health /= 10;
    return plannerIn(typical, moment, user, context).paying(ids);
  };
  return typical.remember(key.add(dearest), () => unlessFault(measure, NO_GAINS));
}
