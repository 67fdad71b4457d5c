import * as z from 'zod';
import { grants, requires, tactics } from './actions.js';
import { effects } from './effects.js';
import { flag, formula, key, label, reference, statValues, test } from './values.js';

const when = (description: string): z.ZodOptional<typeof effects> =>
  effects.optional().describe(description);

const triggers = z.strictObject({
  battleStart: when('Once, before the first round.'),
  roundStart: when('Each round, before initiative.'),
  turnStart: when("As the bearer's turn begins."),
  turnEnd: when("As the bearer's turn ends."),
  damaged: when('When the bearer survives any damage.'),
  struck: when("After `damaged`, when the damage came from another's action."),
  dealt: when("When the bearer's action damaged another."),
  healed: when('When the bearer has gained health from `heal`.'),
  defeated: when('When the bearer falls. A `revive` here cancels the defeat.'),
  won: when("When the bearer's team has won, other than by a concession."),
  ended: when('When this condition expires or is removed. The test `expired` tells which.'),
});

/** All that a style takes, and `everyone`. The other kinds add to it. */
export const trait = z.strictObject({
  ...label,
  tags: z
    .array(reference)
    .optional()
    .describe("Words for `has` and `remove`, as in has(target, 'undead')."),
  covers: test
    .optional()
    .describe('When this passes, the bearer takes the place of an ally whom an enemy aims at.'),
  add: z.record(key, formula).optional().describe('Adds to stats, once whatever the stacks.'),
  multiply: z.record(key, formula).optional().describe('Multiplies stats, after every `add`.'),
  takes: z
    .record(key, formula)
    .optional()
    .describe('Multipliers by damage type, computed at each hit.'),
  immune: z
    .array(reference)
    .optional()
    .describe('Conditions, or tags of them, that cannot be applied to the bearer.'),
  actions: grants.optional().describe('Actions granted, each optionally from a level.'),
  requires: requires.optional().describe("Joins the `requires` of all the bearer's actions."),
  triggers: triggers
    .optional()
    .describe('Effects that run at certain moments. `user` is the bearer.'),
});

export const characterClass = trait.extend({
  stats: statValues
    .optional()
    .describe(
      'Each a number, a list by level, or a formula over level, constants and other stats. Dice are rolled once.',
    ),
  style: reference.optional().describe('The style that it starts in, unless a member has its own.'),
  tactics: tactics.optional().describe('How the `tactics` bot plays this class.'),
});

export const condition = trait.extend({
  duration: formula
    .optional()
    .describe("How many of the bearer's turns it lasts. The default is until removed."),
  maxStacks: formula
    .optional()
    .describe('How many stacks it can reach. The default is 1, and for a shield no limit.'),
  absorbs: test
    .optional()
    .describe('Makes it a shield: each stack soaks up one point of the hits that pass this test.'),
  skipsTurn: flag.optional().describe('Whether the bearer loses its turns.'),
  copies: z
    .enum(['one', 'perSource'])
    .optional()
    .describe('With `perSource`, each applier has a copy with its own stacks, time and triggers.'),
  lasts: flag.optional().describe("Whether it stays on when a campaign's fight ends."),
  endsWith: z.enum(['source']).optional().describe('It ends when its source falls.'),
  clock: z
    .enum(['bearer', 'source'])
    .optional()
    .describe("With `source`, it counts down as its source's turns begin."),
});

export const gear = trait.extend({
  fixed: flag.optional().describe('Whether a player can never take it off, as with claws.'),
  slot: reference
    .optional()
    .describe('A character has one piece for each slot. The default is a slot of its own.'),
});

export type TraitDefinition = z.infer<typeof characterClass> &
  z.infer<typeof condition> &
  z.infer<typeof gear>;
