import * as z from 'zod';
import { action, grants, tactics } from './actions.js';
import { condition } from './traits.js';
import {
  flag,
  formula,
  hyphenatedKey,
  key,
  label,
  oneOf,
  range,
  reference,
  statValues,
  test,
  text,
} from './values.js';

const startingCondition = oneOf("a condition's key, or { condition, stacks, duration }", [
  reference,
  z.strictObject({
    condition: reference.describe("The condition's key."),
    stacks: formula.optional().describe('How many stacks. The default is 1.'),
    duration: formula.optional().describe("Turns, in place of the condition's own duration."),
  }),
]);

export const member = z.strictObject({
  class: reference.describe("The class's key."),
  id: text
    .optional()
    .describe('How commands and formulas name it. The default is the name, else the class.'),
  name: text
    .nullable()
    .optional()
    .describe('The name that players see. With null it is Mighty Magician.'),
  count: formula
    .optional()
    .describe('Copies, with ids goblin1, goblin2 and so on. With 0 it is absent.'),
  level: formula.optional().describe('The default is 1.'),
  stats: statValues.optional().describe("In place of the class's."),
  health: formula.optional().describe('Starting health. It may use stats, as in maxHealth / 2.'),
  mana: formula.optional().describe('Starting mana.'),
  pools: z.record(key, formula).optional().describe('Starting values of pools.'),
  gear: z.array(reference).optional().describe('One piece for each slot.'),
  style: reference.optional().describe('The starting style.'),
  conditions: z.array(startingCondition).optional().describe('Starting conditions.'),
  actions: grants.optional().describe("Added to the class's."),
  bystander: flag
    .optional()
    .describe('Always waits, is reached only by its id, and does not keep its team alive.'),
});

export const expectation = z.strictObject({
  team: reference.describe('The team that this is about.'),
  bot: reference.optional().describe('The bot or strategy that plays this team.'),
  winRate: range([0.65, 0.75]).optional().describe('[low, high], between 0 and 1.'),
  rounds: range([4, 8]).optional().describe('[low, high], for the mean number of rounds.'),
  health: range([0.4, 0.6])
    .optional()
    .describe("[low, high], for the share of the team's health that is left when it wins."),
});

export const backdrop = z
  .enum(['hills', 'forest', 'bridge', 'camp', 'crypt', 'cave', 'lair'])
  .optional()
  .describe('The scenery behind it in a browser. The default is what its `icon` suggests.');

export const encounter = z.strictObject({
  ...label,
  difficulty: text.optional().describe('A word, for display.'),
  backdrop,
  scene: z
    .enum(['battle', 'stealth'])
    .optional()
    .describe(
      'How a browser draws it. `stealth` shows who sleeps while a member is `sneaking`. The default is battle.',
    ),
  listed: flag
    .optional()
    .describe(
      "With false, players' menus leave it out, as for a fight that belongs to a campaign.",
    ),
  teams: z.record(hyphenatedKey, z.array(member)).describe('Each team is a list of members.'),
  actions: z
    .record(key, action)
    .optional()
    .describe("Its own actions, whose formulas see the members' ids."),
  conditions: z
    .record(key, condition)
    .optional()
    .describe("Its own conditions, whose formulas see the members' ids."),
  strategies: z
    .record(key, tactics)
    .optional()
    .describe("Its own strategies, whose formulas see the members' ids."),
  wins: z
    .record(hyphenatedKey, test)
    .optional()
    .describe('Teams and their tests. The first that is true wins.'),
  expect: oneOf('{ team, winRate, rounds }, or a list of them', [expectation, z.array(expectation)])
    .optional()
    .describe('What the designer intends. `turnwright check` tests it.'),
});

export type EncounterDefinition = z.infer<typeof encounter>;
export type MemberDefinition = z.infer<typeof member>;
export type ExpectationDefinition = z.infer<typeof expectation>;
