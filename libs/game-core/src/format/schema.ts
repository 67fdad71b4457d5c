import * as z from 'zod';
import { action, tactics } from './actions.js';
import { campaign } from './campaigns.js';
import { encounter } from './encounters.js';
import { characterClass, condition, gear, trait } from './traits.js';
import {
  flag,
  formula,
  hyphenatedKey,
  key,
  label,
  oneOf,
  reference,
  statValues,
  text,
} from './values.js';

const damageSteps = z.array(z.record(key, formula));

const pool = z.strictObject({
  ...label,
  max: formula.describe(
    'The most that it holds. It may use level and stats. With 0 it is not shown.',
  ),
  start: formula.optional().describe('What it begins with. The default is `max`.'),
  shared: flag.optional().describe('Whether each team has one, and not each character.'),
});

const statLabel = z.strictObject({
  ...label,
  show: z.enum(['number', 'percent', 'hidden']).optional().describe('How players see its value.'),
});

const turns = z.strictObject({
  choose: z
    .enum(['inTurn', 'first'])
    .optional()
    .describe('With `first`, everyone chooses in secret, and then the turns are played.'),
  initiative: formula
    .optional()
    .describe('A formula over `user`, computed each round. The highest acts first.'),
  maxRounds: formula
    .optional()
    .describe('After this many rounds the game is a draw. The default is 100.'),
});

export const FORMAT_RULE =
  'this release reads `format: 1`, with no quotes. For a newer format, upgrade Turnwright';

/** The one definition of format 1: it validates files, types the built-ins, and yields the JSON Schema. */
export const rulesSchema = z.strictObject({
  format: z.literal(1, FORMAT_RULE).describe('Always 1.'),
  name: text.optional().describe('For display.'),
  description: text.optional().describe('For display.'),
  extends: text
    .optional()
    .describe(
      'A built-in name or a relative path. Mappings merge; lists and single values replace.',
    ),
  tables: z
    .record(key, oneOf('a path or a list of paths', [z.string(), z.array(text)]))
    .optional()
    .describe('Sections and the CSV sheets that fill them, as in classes: ./monsters.csv.'),
  constants: z.record(key, formula).optional().describe('Named numbers, usable in every formula.'),
  variables: z
    .record(key, oneOf('a number, true or false', [z.number(), z.boolean()]))
    .optional()
    .describe(
      'Numbers and tests that belong to the game, as they start. A formula reads story.KEY.',
    ),
  stats: statValues.optional().describe('Declares every stat, with its default value.'),
  statLabels: z.record(key, statLabel).optional().describe('How stats are named and shown.'),
  pools: z.record(key, pool).optional().describe('Resources besides health and mana.'),
  healing: damageSteps.optional().describe('Steps like those of `damage`, for every `heal`.'),
  damage: damageSteps
    .optional()
    .describe('A list of `name: formula`. Each turns `amount` into the next `amount`.'),
  damageTypes: z
    .record(
      key,
      z.strictObject({
        ...label,
        damage: damageSteps.optional().describe("In place of the ruleset's steps."),
      }),
    )
    .optional()
    .describe('The kinds of damage. Without this key there is one, physical.'),
  defaultDamageType: reference
    .optional()
    .describe('The type of a `damage` that names none. The default is the first listed.'),
  arithmetic: z
    .enum(['decimal', 'binary'])
    .optional()
    .describe('With `binary`, fractions keep the residues of doubles, as the classic rules do.'),
  withoutMana: z
    .enum(['refuse', 'payHealth'])
    .optional()
    .describe('What a cost does to a character with no mana pool.'),
  turns: oneOf('free, or { initiative, maxRounds, choose }', [z.literal('free'), turns])
    .optional()
    .describe('How turns go. With `free` there are no rounds and no winner.'),
  everyone: trait.optional().describe('What every character has, before its class.'),
  classes: z.record(key, characterClass).optional().describe('What characters are.'),
  actions: z.record(key, action).optional().describe('What characters do.'),
  conditions: z.record(key, condition).optional().describe('What characters have for a while.'),
  styles: z.record(key, trait).optional().describe('Ways to fight. A character has at most one.'),
  gear: z.record(key, gear).optional().describe('What characters wear and carry.'),
  strategies: z
    .record(key, tactics)
    .optional()
    .describe('Named tactics, which a whole team can play as its bot.'),
  encounters: z.record(hyphenatedKey, encounter).optional().describe('The fights.'),
  campaigns: z.record(hyphenatedKey, campaign).optional().describe('Roads through many fights.'),
});

export type { RulesDefinition } from './definition.js';
export type DamageStepsDefinition = z.infer<typeof damageSteps>;
export type StatsDefinition = z.infer<typeof statValues>;
