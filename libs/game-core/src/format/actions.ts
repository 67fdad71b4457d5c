import * as z from 'zod/mini';
import { effects } from './effects.js';
import {
  described,
  flag,
  formula,
  key,
  label,
  numberOrTest,
  oneOf,
  optional,
  reference,
  test,
  prose,
  audioPath,
} from './values.js';

const requirement = z.strictObject({
  test: described(test, 'Must be true of the user and a target.'),
  reason: optional(prose, 'What players see when it is not.'),
});

export const requires = oneOf('a test, or a list of { test, reason }', [
  z.boolean(),
  z.string(),
  z.array(requirement),
]);

const param = z.strictObject({
  ...label,
  min: optional(formula, 'The lowest value. The default is 0.'),
  max: optional(formula, 'The highest value. The default is 1,000,000,000.'),
  default: optional(formula, 'The value when none is given. The default is `min`.'),
  whole: optional(flag, 'Whether only whole numbers are allowed.'),
});

export const action = z.strictObject({
  ...label,
  sound: optional(audioPath, 'The path of a sound file, which is played as it is used.'),
  target: optional(
    z.enum(['enemy', 'ally', 'self', 'fallenAlly', 'anyone', 'reserve']),
    'Who it is for. The default is enemy; ally includes the user.',
  ),
  area: optional(
    z.enum(['one', 'all', 'random']),
    'One chosen target (the default), all of them, or one drawn for each strike.',
  ),
  tags: optional(z.array(reference), "Words for `is` to test, as in is('spell')."),
  cost: optional(formula, 'Mana, paid first.'),
  spends: optional(z.record(key, formula), 'What it takes from pools, with the cost.'),
  endsTurn: optional(flag, 'With false, the user chooses again in the same turn.'),
  betweenFights: optional(flag, "Whether it may also be used between a campaign's fights."),
  priority: optional(
    formula,
    'Under `choose: first`, the highest is played first. The default is 0.',
  ),
  time: optional(
    formula,
    "On a timeline: multiplies the wait for its user's next turn. The default is 1.",
  ),
  maxTargets: optional(formula, 'With `area: all`: draws this many different targets.'),
  blind: optional(
    flag,
    'With `area: random`: a strike may be wasted on one who has fallen meanwhile.',
  ),
  cooldown: optional(formula, "How many of the user's following turns it is unavailable."),
  uses: optional(formula, 'How often a character may use it in one game.'),
  requires: optional(
    requires,
    'Filters the targets before the cost is paid. With none left the action is not legal.',
  ),
  params: optional(z.record(key, param), 'Named numbers, given when it is learned or used.'),
  strikes: optional(formula, 'How many times `let`, `hit` and `effects` run.'),
  let: optional(
    z.record(key, numberOrTest),
    'Named numbers or tests, computed once a strike. They may use each other.',
  ),
  hit: optional(test, 'Tested for each target. False is a miss.'),
  effects: described(effects, 'Run in order for each target.'),
  after: optional(
    effects,
    'Run once for each use, hit or miss. `amount` is all the health that the targets lost.',
  ),
});

export const price = optional(formula, 'What it costs in a shop. With none it cannot be sold.');

export const item = z.extend(action, {
  effects: optional(effects, 'Run in order for each target. With none it can only be carried.'),
  price,
  max: optional(formula, 'How many a team can carry. The default is 99.'),
  reusable: optional(flag, 'Whether a use leaves it in the bag.'),
});

export const bag = z.record(key, formula);

export const grants = z.array(
  oneOf("an action's key, or { action, level }", [
    reference,
    z.strictObject({
      action: described(reference, "The action's key."),
      level: optional(formula, 'The level from which it is granted.'),
    }),
  ]),
);

export const tactics = z.array(
  z.strictObject({
    use: described(reference, 'An action, an item, or wait.'),
    if: optional(test, 'Filters its legal targets. The first entry with one left is played.'),
    pick: optional(formula, 'The target for which this is highest is chosen.'),
    params: optional(
      z.record(key, formula),
      "Values for the action's params. One that is out of range is brought into it.",
    ),
    weight: optional(
      formula,
      'Neighbouring entries that have one are a single draw, with these odds.',
    ),
    rating: optional(
      formula,
      'As `weight`, but the odds are 3 for the best that can be played, and 1 less for each point below. It aims at random.',
    ),
  }),
);

export type ActionDefinition = z.infer<typeof action>;
export type RequiresDefinition = z.infer<typeof requires>;
export type GrantsDefinition = z.infer<typeof grants>;
export type TacticsDefinition = z.infer<typeof tactics>;
