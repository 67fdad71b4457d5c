import * as z from 'zod/mini';
import { action, bag, grants, tactics } from './actions.js';
import { effects } from './effects.js';
import { condition } from './traits.js';
import {
  described,
  flag,
  formula,
  hyphenatedKey,
  key,
  label,
  oneOf,
  optional,
  range,
  reference,
  statValues,
  test,
  text,
  prose,
  imagePath,
  music,
} from './values.js';

const startingCondition = oneOf("a condition's key, or { condition, stacks, duration }", [
  reference,
  z.strictObject({
    condition: described(reference, "The condition's key."),
    stacks: optional(formula, 'How many stacks. The default is 1.'),
    duration: optional(formula, "Turns, in place of the condition's own duration."),
  }),
]);

export const member = z.strictObject({
  class: described(reference, "The class's key."),
  id: optional(text, 'How commands and formulas name it. The default is the name, else the class.'),
  name: optional(z.nullable(prose), 'The name that players see. With null it is Mighty Magician.'),
  image: optional(imagePath, "The path of its portrait, in place of the class's."),
  count: optional(formula, 'Copies, with ids goblin1, goblin2 and so on. With 0 it is absent.'),
  level: optional(formula, 'The default is 1.'),
  stats: optional(statValues, "In place of the class's."),
  health: optional(formula, 'Starting health. It may use stats, as in maxHealth / 2.'),
  mana: optional(formula, 'Starting mana.'),
  pools: optional(z.record(key, formula), 'Starting values of pools.'),
  gear: optional(z.array(reference), 'What it wears.'),
  talents: optional(z.array(reference), 'Those that it starts with, each once for each rank.'),
  style: optional(reference, 'The starting style.'),
  conditions: optional(z.array(startingCondition), 'Starting conditions.'),
  actions: optional(grants, "Added to the class's."),
  bystander: optional(
    flag,
    'Always waits, is reached only by its id, and does not keep its team alive.',
  ),
  arrives: optional(z.enum(['later']), 'It is nowhere until the verb `enter` brings it on.'),
});

const event = z.strictObject({
  at: described(
    z.enum(['battleStart', 'roundStart', 'allChosen', 'turnEnd', 'roundEnd']),
    'When it is tested.',
  ),
  if: optional(test, 'It runs only when this is true.'),
  once: optional(
    oneOf('true, false or eachRound', [flag, z.literal('eachRound')]),
    'Whether it runs only the first time, or with `eachRound` the first in each round.',
  ),
  effects: described(
    effects,
    'Each has a `to`, a member or a team, unless it is `say`, `enter` or `remember`.',
  ),
});

export const expectation = z.strictObject({
  team: described(reference, 'The team that this is about.'),
  bot: optional(reference, 'The bot or strategy that plays this team.'),
  winRate: optional(range([0.65, 0.75]), '[low, high], between 0 and 1.'),
  rounds: optional(range([4, 8]), '[low, high], for the mean number of rounds.'),
  health: optional(
    range([0.4, 0.6]),
    "[low, high], for the share of the team's health that is left when it wins.",
  ),
});

export const scenery = optional(imagePath, 'The path of a picture, in place of the `backdrop`.');

export const backdrop = optional(
  z.enum([
    'hills',
    'forest',
    'thicket',
    'river',
    'marsh',
    'mountains',
    'village',
    'farm',
    'gate',
    'bridge',
    'camp',
    'crypt',
    'cave',
    'mine',
    'hall',
    'lair',
  ]),
  'The scenery behind it in a browser. The default is what its `icon` suggests.',
);

export const encounter = z.strictObject({
  ...label,
  image: scenery,
  music,
  difficulty: optional(prose, 'A word, for display.'),
  backdrop,
  scene: optional(
    z.enum(['battle', 'stealth']),
    'How a browser draws it. `stealth` shows who sleeps while a member is `sneaking`. The default is battle.',
  ),
  hidden: optional(flag, "Whether players' menus never offer it."),
  teams: described(z.record(hyphenatedKey, z.array(member)), 'Each team is a list of members.'),
  active: optional(
    oneOf('a number, or a number for each team', [formula, z.record(hyphenatedKey, formula)]),
    'How many are on the field, for all teams or by team, in place of `turns.active`.',
  ),
  events: optional(z.array(event), 'What happens in the course of the fight.'),
  bags: optional(
    z.record(hyphenatedKey, bag),
    'By team: the items and spare gear that it carries, with their counts.',
  ),
  actions: optional(z.record(key, action), "Its own actions, whose formulas see the members' ids."),
  conditions: optional(
    z.record(key, condition),
    "Its own conditions, whose formulas see the members' ids.",
  ),
  strategies: optional(
    z.record(key, tactics),
    "Its own strategies, whose formulas see the members' ids.",
  ),
  wins: optional(
    z.record(hyphenatedKey, test),
    'Teams and their tests. The first that is true wins.',
  ),
  expect: optional(
    oneOf('{ team, winRate, rounds }, or a list of them', [expectation, z.array(expectation)]),
    'What the designer intends. `turnwright check` tests it.',
  ),
});

export type EncounterDefinition = z.infer<typeof encounter>;
export type MemberDefinition = z.infer<typeof member>;
export type ExpectationDefinition = z.infer<typeof expectation>;
