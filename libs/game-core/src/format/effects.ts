import * as z from 'zod/mini';
import { formula, key, numberOrTest, optional, reference, test, text, prose } from './values.js';

const fields = z.strictObject({
  if: optional(test, 'The effect runs only when this is true.'),
  to: optional(
    reference,
    "Who it reaches: target, user, source, allies, enemies, reserves, a member's id, or in an event a team.",
  ),
  damage: optional(formula, 'Runs this amount through the damage steps.'),
  type: optional(
    reference,
    "With `damage`: its type. The default is what an action's user `deals`, or else `defaultDamageType`.",
  ),
  critical: optional(test, 'With `damage`: whether the hit is critical.'),
  from: optional(
    z.enum(['user', 'source']),
    "With `damage` or `heal` in a condition: `source` makes it the condition's source's doing.",
  ),
  heal: optional(formula, 'Restores this much health.'),
  mana: optional(formula, 'Adds this much mana, or drains it when negative.'),
  revive: optional(formula, 'Brings back a fallen character with this much health.'),
  apply: optional(reference, 'Gives a condition.'),
  chance: optional(formula, 'With `apply`: the chance that it takes, before the `catching` steps.'),
  remove: optional(reference, 'Takes away a condition, or all that have a tag, or some `stacks`.'),
  stacks: optional(formula, 'With `apply` or `remove`: how many stacks.'),
  duration: optional(
    formula,
    "With `apply`: turns, in place of the condition's own duration. With `summon`: how many turns it stays.",
  ),
  gain: optional(z.record(key, formula), 'Adds to pools, or takes when negative.'),
  use: optional(reference, 'The user uses this action at once, for nothing.'),
  summon: optional(reference, "Brings a member of this class to the user's team."),
  level: optional(formula, "With `summon`: its level. The default is the user's."),
  count: optional(formula, 'With `summon`: how many. The default is 1.'),
  endsWith: optional(
    z.enum(['summoner']),
    'With `summon`: it goes when its summoner falls or flees.',
  ),
  swap: optional(
    z.literal(true, 'write `swap: true`'),
    'The user and its target, a reserve, change places.',
  ),
  flee: optional(
    z.enum(['user', 'team']),
    'Takes one character, or its whole team, out of the fight alive.',
  ),
  enter: optional(text, 'Brings on the member with this id, which has `arrives: later`.'),
  delay: optional(
    formula,
    "On a timeline: moves the recipient's next turn later, or sooner when negative.",
  ),
  interrupt: optional(
    z.literal(true, 'write `interrupt: true`'),
    'The recipient loses the turn that it still has in this round.',
  ),
  say: optional(
    prose,
    'Words that the player sees said, by the user unless `to` names another. {{ … }} holds a formula.',
  ),
  style: optional(reference, 'Switches to a style.'),
  give: optional(
    z.record(key, formula),
    "Adds items or gear to the team's bag, or takes when negative.",
  ),
  grant: optional(reference, 'Gives a rank of a talent, for no points.'),
  become: optional(reference, "Changes the character's class."),
  keeps: optional(
    z.enum(['wounds', 'health']),
    'With `become`: whether what it has lost stays the same (the default), or what it has left.',
  ),
  remember: optional(z.record(key, numberOrTest), "Sets the story's variables."),
  set: optional(z.record(key, formula), "Overwrites the character's own stats for good."),
  change: optional(z.record(key, formula), "Adds to the character's own stats for good."),
});

/** Those that no other part of the rules has, so that a stray one can be shown its place. */
export const EFFECT_KEYS = ['give', 'grant', 'become', 'gain', 'heal', 'apply', 'revive', 'say'];

export interface EffectDefinition extends z.infer<typeof fields> {
  then?: EffectDefinition[];
  else?: EffectDefinition[];
}

const effect: z.ZodMiniType<EffectDefinition> = z.extend(fields, {
  then: optional(
    z.lazy(() => effects),
    'The effects to run when `if` is true.',
  ),
  else: optional(
    z.lazy(() => effects),
    'The effects to run when `if` is false.',
  ),
});

export const effects: z.ZodMiniType<EffectDefinition[]> = z.array(
  effect.register(z.globalRegistry, { id: 'effect' }),
);

/** These effects and all in their branches, each with the `to` that it has or inherits. */
export function allEffectsIn(list: readonly EffectDefinition[], to?: string): EffectDefinition[] {
  return list.flatMap((one) => [
    { to, ...one },
    ...allEffectsIn([...(one.then ?? []), ...(one.else ?? [])], one.to ?? to),
  ]);
}
