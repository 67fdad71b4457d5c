import * as z from 'zod/mini';
import { grants, price, requires, tactics } from './actions.js';
import { effects } from './effects.js';
import {
  flag,
  formula,
  key,
  label,
  oneOf,
  optional,
  reference,
  statValues,
  test,
} from './values.js';

const when = (description: string): z.ZodMiniOptional<typeof effects> =>
  optional(effects, description);

const triggers = z.strictObject({
  battleStart: when('Once, before the first round.'),
  entered: when(
    'Whenever the bearer comes on: after `battleStart`, and by a summon, a swap or `enter`.',
  ),
  roundStart: when('Each round, before initiative.'),
  turnStart: when("As the bearer's turn begins."),
  turnEnd: when("As the bearer's turn ends."),
  roundEnd: when('As each round ends.'),
  damaged: when('When the bearer survives any damage.'),
  struck: when("After `damaged`, when the damage came from another's action."),
  dealt: when("When the bearer's action damaged another."),
  parried: when('When the bearer has parried a strike of `target`.'),
  healed: when('When the bearer has gained health from `heal`.'),
  defeated: when('When the bearer falls. A `revive` here cancels the defeat.'),
  won: when("When the bearer's team has won, other than by a concession."),
  battleEnd: when('Once, as the fight ends, however it ends.'),
  applied: when('When `apply` gives this condition to one who did not have it.'),
  ended: when('When this condition expires or is removed. The test `expired` tells which.'),
});

/** All that a style takes, and `everyone`. The other kinds add to it. */
export const trait = z.strictObject({
  ...label,
  tags: optional(z.array(reference), "Words for `has` and `remove`, as in has(target, 'undead')."),
  covers: optional(
    test,
    'When this passes, the bearer takes the place of an ally whom an enemy aims at.',
  ),
  parries: optional(test, 'When this passes, a strike of `target` at the bearer does nothing.'),
  reflects: optional(
    test,
    'When this passes, a strike of `target` at the bearer lands on `target`.',
  ),
  add: optional(z.record(key, formula), 'Adds to stats, once whatever the stacks.'),
  multiply: optional(z.record(key, formula), 'Multiplies stats, after every `add`.'),
  takes: optional(z.record(key, formula), 'Multipliers by damage type, computed at each hit.'),
  deals: optional(
    z.array(reference),
    "The types of the bearer's blows that name none. Of several, the one that hurts most counts.",
  ),
  catches: optional(z.record(key, formula), 'Multipliers of the `chance` of a condition.'),
  immune: optional(
    z.array(reference),
    'Conditions, or tags of them, that cannot be applied to the bearer.',
  ),
  actions: optional(grants, 'Actions granted, each optionally from a level.'),
  requires: optional(requires, "Joins the `requires` of all the bearer's actions."),
  triggers: optional(triggers, 'Effects that run at certain moments. `user` is the bearer.'),
});

const rewards = z.strictObject({
  experience: optional(formula, 'For every living member of the party.'),
  gain: optional(z.record(key, formula), "Added to the party's pools, as in { gold: 2d6 }."),
  drops: optional(z.record(key, formula), 'Items and gear, each with its chance.'),
});

export const characterClass = z.extend(trait, {
  stats: optional(
    statValues,
    'Each a number, a list by level, or a formula over level, constants and other stats. Dice are rolled once.',
  ),
  style: optional(reference, 'The style that it starts in, unless a member has its own.'),
  tactics: optional(tactics, 'How the `tactics` bot plays this class.'),
  retargets: optional(
    z.enum(['random', 'first']),
    'Under `choose: first`, whom its move turns to when the target is gone. The default is random.',
  ),
  talents: optional(z.array(reference), 'The talents that it may spend points on.'),
  talentPoints: optional(
    formula,
    'All that it has earned at its `level`. The default is level - 1.',
  ),
  rewards: optional(rewards, "What it gives when it falls in a campaign's fight that is won."),
});

export const condition = z.extend(trait, {
  duration: optional(
    formula,
    "How many of the bearer's turns it lasts. The default is until removed.",
  ),
  maxStacks: optional(
    formula,
    'How many stacks it can reach. The default is 1, and for a shield no limit.',
  ),
  absorbs: optional(
    test,
    'Makes it a shield: each stack soaks up one point of the hits that pass this test.',
  ),
  skipsTurn: optional(flag, 'Whether the bearer loses its turns.'),
  copies: optional(
    z.enum(['one', 'perSource']),
    'With `perSource`, each applier has a copy with its own stacks, time and triggers.',
  ),
  lasts: optional(flag, "Whether it stays on when a campaign's fight ends."),
  endsWith: optional(
    z.enum(['source', 'turn']),
    "With `source`, it ends when its source falls. With `turn` and `clock: round`, its last round ends with the bearer's turn.",
  ),
  clock: optional(
    z.enum(['bearer', 'source', 'round']),
    "With `source`, it counts down as its source's turns begin, and with `round` as rounds end.",
  ),
  again: optional(
    z.enum(['longer', 'anew']),
    'Its time when it is applied again: the longer of the two (the default), or the new one.',
  ),
});

export const gear = z.extend(trait, {
  fixed: optional(flag, 'Whether a player can never take it off, as with claws.'),
  slot: optional(
    oneOf('a slot, or a list of those that it fills', [reference, z.array(reference)]),
    'The slot that it fills, or several. The default is a slot of its own.',
  ),
  wornBy: optional(requires, 'What must be true of `user`, who would put it on.'),
  price,
});

export const talent = z.extend(trait, {
  ranks: optional(formula, 'How often it can be taken. `stacks` is the rank. The default is 1.'),
  points: optional(formula, 'What each rank costs. The default is 1.'),
  needs: optional(requires, 'What must be true of `user` before a rank is taken.'),
  pick: optional(formula, 'A bot takes the talent for which this is highest. The default is 0.'),
});

export type TraitDefinition = z.infer<typeof characterClass> &
  z.infer<typeof condition> &
  z.infer<typeof gear> &
  z.infer<typeof talent>;
