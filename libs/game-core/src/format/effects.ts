import * as z from 'zod';
import { formula, key, numberOrTest, reference, test } from './values.js';

const fields = z.strictObject({
  if: test.optional().describe('The effect runs only when this is true.'),
  to: reference
    .optional()
    .describe("Who it reaches: target, user, source, allies, enemies, or a member's id."),
  damage: formula.optional().describe('Runs this amount through the damage steps.'),
  type: reference
    .optional()
    .describe('With `damage`: its type. The default is `defaultDamageType`.'),
  critical: test.optional().describe('With `damage`: whether the hit is critical.'),
  from: z
    .enum(['user', 'source'])
    .optional()
    .describe(
      "With `damage` or `heal` in a condition: `source` makes it the condition's source's doing.",
    ),
  heal: formula.optional().describe('Restores this much health.'),
  mana: formula.optional().describe('Adds this much mana, or drains it when negative.'),
  revive: formula.optional().describe('Brings back a fallen character with this much health.'),
  apply: reference.optional().describe('Gives a condition.'),
  remove: reference
    .optional()
    .describe('Takes away a condition, or all that have a tag, or some `stacks`.'),
  stacks: formula.optional().describe('With `apply` or `remove`: how many stacks.'),
  duration: formula
    .optional()
    .describe("With `apply`: turns, in place of the condition's own duration."),
  gain: z.record(key, formula).optional().describe('Adds to pools, or takes when negative.'),
  use: reference.optional().describe('The user uses this action at once, for nothing.'),
  summon: reference.optional().describe("Brings a member of this class to the user's team."),
  level: formula.optional().describe("With `summon`: its level. The default is the user's."),
  count: formula.optional().describe('With `summon`: how many. The default is 1.'),
  style: reference.optional().describe('Switches to a style.'),
  remember: z.record(key, numberOrTest).optional().describe("Sets the story's variables."),
  set: z.record(key, formula).optional().describe("Overwrites the character's own stats for good."),
  change: z.record(key, formula).optional().describe("Adds to the character's own stats for good."),
});

export interface EffectDefinition extends z.infer<typeof fields> {
  then?: EffectDefinition[];
  else?: EffectDefinition[];
}

const effect: z.ZodType<EffectDefinition> = fields.extend({
  then: z
    .lazy(() => effects)
    .optional()
    .describe('The effects to run when `if` is true.'),
  else: z
    .lazy(() => effects)
    .optional()
    .describe('The effects to run when `if` is false.'),
});

export const effects: z.ZodType<EffectDefinition[]> = z.array(effect.meta({ id: 'effect' }));
