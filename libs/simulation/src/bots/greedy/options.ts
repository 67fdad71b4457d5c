import {
  unlessFault,
  type Action,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { withParams, type BotContext, type Choice } from '../context.js';
import { MOST_TARGETS } from './rating.js';

// Which choices are worth rating: all the legal ones, with some values for params, and in a crowd the weakest targets.

const STEPS = 4;
/** A range that is wider than this is taken to be open, and is climbed by doubling. */
const WIDEST = 1000;

function valuesOf({ min, max, whole, default: usual }: Action['params'][number]): number[] {
  const steps = whole && max - min <= 2 * STEPS ? max - min : STEPS;
  const values =
    max - min > WIDEST
      ? Array.from({ length: 2 * STEPS }, (_, i) => min + 2 ** i)
      : Array.from({ length: steps }, (_, i) => min + ((max - min) * (i + 1)) / steps);
  const tried = [min, ...values.map((value) => (whole ? Math.floor(value) : value))];
  return [...new Set(tried)].filter((value) => value !== usual);
}

const copies = new WeakMap<Action, Action[]>();

/** Each param varied alone, and then all at their highest. */
function copiesOf(action: Action): Action[] {
  if (!copies.has(action)) {
    const lists = action.params.map(valuesOf);
    const alone = lists.flatMap((list, i) => list.map((value) => action.values.with(i, value)));
    const highest = lists.map((list, i) => Math.max(action.values[i]!, ...list));
    const all = lists.length > 1 ? [...alone, highest] : alone;
    copies.set(
      action,
      all.map((values) => withParams(action, values)),
    );
  }
  return copies.get(action)!;
}

function weakestOf(
  { state: { characters } }: Scene,
  user: CharacterState,
  choices: Choice[],
): Choice[] {
  const rank = ({ target }: Choice): number =>
    target === user.index ? -1 : characters[target]!.health;
  return choices.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_TARGETS);
}

export function optionsOf(scene: Scene, user: CharacterState, { moves }: BotContext): Choice[] {
  moves.fill(scene, user);
  for (const index of user.actions) {
    const action = scene.ruleset.actions[index]!;
    // A value that the rules cannot work with is no fault of theirs, since nobody need give it.
    if (action.params.length > 0)
      for (const copy of copiesOf(action))
        unlessFault(() => moves.add(scene, user, copy), undefined);
  }
  const { count, actions, targets } = moves;
  const options: Choice[] = [];
  for (let i = 0, first = 0; i < count; i++) {
    options.push({ action: actions[i]!, target: targets[i]! });
    if (i + 1 < count && actions[i + 1] === actions[i]) continue;
    if (options.length - first > MOST_TARGETS)
      options.push(...weakestOf(scene, user, options.splice(first)));
    first = options.length;
  }
  return options;
}
