import * as z from 'zod';
import { effects } from './effects.js';
import { flag, formula, key, label, numberOrTest, oneOf, reference, test, text } from './values.js';

const requirement = z.strictObject({
  test: test.describe('Must be true of the user and a target.'),
  reason: text.optional().describe('What players see when it is not.'),
});

export const requires = oneOf('a test, or a list of { test, reason }', [
  z.boolean(),
  z.string(),
  z.array(requirement),
]);

const param = z.strictObject({
  ...label,
  min: formula.optional().describe('The lowest value. The default is 0.'),
  max: formula.optional().describe('The highest value. The default is 1,000,000,000.'),
  default: formula.optional().describe('The value when none is given. The default is `min`.'),
  whole: flag.optional().describe('Whether only whole numbers are allowed.'),
});

export const action = z.strictObject({
  ...label,
  target: z
    .enum(['enemy', 'ally', 'self', 'fallenAlly', 'anyone'])
    .optional()
    .describe('Who it is for. The default is enemy; ally includes the user.'),
  area: z
    .enum(['one', 'all', 'random'])
    .optional()
    .describe('One chosen target (the default), all of them, or one drawn for each strike.'),
  tags: z.array(reference).optional().describe("Words for `is` to test, as in is('spell')."),
  cost: formula.optional().describe('Mana, paid first.'),
  spends: z.record(key, formula).optional().describe('What it takes from pools, with the cost.'),
  endsTurn: flag.optional().describe('With false, the user chooses again in the same turn.'),
  betweenFights: flag
    .optional()
    .describe("Whether it may also be used between a campaign's fights."),
  priority: formula
    .optional()
    .describe('Under `choose: first`, the highest is played first. The default is 0.'),
  maxTargets: formula.optional().describe('With `area: all`: draws this many different targets.'),
  cooldown: formula
    .optional()
    .describe("How many of the user's following turns it is unavailable."),
  uses: formula.optional().describe('How often a character may use it in one game.'),
  requires: requires
    .optional()
    .describe(
      'Filters the targets before the cost is paid. With none left the action is not legal.',
    ),
  params: z
    .record(key, param)
    .optional()
    .describe('Named numbers, given when it is learned or used.'),
  strikes: formula.optional().describe('How many times `let`, `hit` and `effects` run.'),
  let: z
    .record(key, numberOrTest)
    .optional()
    .describe('Named numbers or tests, computed once a strike. They may use each other.'),
  hit: test.optional().describe('Tested for each target. False is a miss.'),
  effects: effects.describe('Run in order for each target.'),
  after: effects
    .optional()
    .describe(
      'Run once for each use, hit or miss. `amount` is all the health that the targets lost.',
    ),
});

export const grants = z.array(
  oneOf("an action's key, or { action, level }", [
    reference,
    z.strictObject({
      action: reference.describe("The action's key."),
      level: formula.optional().describe('The level from which it is granted.'),
    }),
  ]),
);

export const tactics = z.array(
  z.strictObject({
    use: reference.describe('An action, or wait.'),
    if: test
      .optional()
      .describe('Filters its legal targets. The first entry with one left is played.'),
    pick: formula.optional().describe('The target for which this is highest is chosen.'),
    weight: formula
      .optional()
      .describe('Neighbouring entries that have one are a single draw, with these odds.'),
  }),
);

export type ActionDefinition = z.infer<typeof action>;
export type RequiresDefinition = z.infer<typeof requires>;
export type GrantsDefinition = z.infer<typeof grants>;
export type TacticsDefinition = z.infer<typeof tactics>;
