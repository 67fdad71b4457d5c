import * as z from 'zod/mini';
import { action, item, tactics } from './actions.js';
import { campaign } from './campaigns.js';
import { encounter } from './encounters.js';
import { characterClass, condition, gear, talent, trait } from './traits.js';
import {
  described,
  flag,
  formula,
  hyphenatedKey,
  key,
  label,
  oneOf,
  optional,
  reference,
  statValues,
  text,
  prose,
} from './values.js';
import { lookKeys } from './look.js';

const damageSteps = z.array(z.record(key, formula));

const pool = z.strictObject({
  ...label,
  max: described(
    formula,
    'The most that it holds. It may use level and stats. With 0 it is not shown.',
  ),
  start: optional(formula, 'What it begins with. The default is `max`.'),
  shared: optional(flag, 'Whether each team has one, and not each character.'),
});

const statLabel = z.strictObject({
  ...label,
  show: optional(z.enum(['number', 'percent', 'hidden']), 'How players see its value.'),
});

const bounds = z.strictObject({
  min: optional(formula, 'The lowest that it can be.'),
  max: optional(formula, 'The highest that it can be.'),
  whole: optional(flag, 'Whether it is rounded.'),
});

const omission = z.strictObject({
  what: described(text, 'The part of the source.'),
  why: described(text, 'What differs here.'),
  touches: optional(
    z.array(text),
    'The parts of the rules that it concerns, such as actions.fire. The default is all.',
  ),
});

export const table = z.strictObject({
  file: described(text, 'A path from this file, to a CSV sheet or an .xlsx workbook.'),
  sheet: optional(text, "The workbook's tab. It may be left out where there is one."),
  columns: optional(
    z.record(z.string(), z.nullable(text)),
    'What headers mean, as in { Vita: maxHealth }. With null a column is passed over.',
  ),
});

const turns = z.strictObject({
  choose: optional(
    z.enum(['inTurn', 'first']),
    'With `first`, everyone chooses in secret, and then the turns are played.',
  ),
  initiative: optional(
    formula,
    'A formula over `user`, computed each round. The highest acts first. Under `choose: first` it may read `priority`.',
  ),
  moves: optional(
    formula,
    'Under `choose: first`: how many moves `user` chooses this round. The default is 1.',
  ),
  wait: optional(
    formula,
    'Puts turns on a timeline: the time from one turn of `user` to its next.',
  ),
  roundLength: optional(formula, 'With `wait`: the time that one round holds. The default is 100.'),
  maxRounds: optional(formula, 'After this many rounds the game is a draw. The default is 100.'),
  active: optional(
    formula,
    'How many of a team are on the field. The rest wait in reserve. The default is all.',
  ),
  replace: optional(flag, 'With false, no reserve takes the place of one who falls.'),
});

export const FORMAT_RULE =
  'this release reads `format: 1`, with no quotes. For a newer format, upgrade Turnwright';

/** The one definition of format 1: it validates files, types the built-ins, and yields the JSON Schema. */
export const rulesSchema = z.strictObject({
  format: described(z.literal(1, FORMAT_RULE), 'Always 1.'),
  name: optional(prose, 'For display.'),
  description: optional(prose, 'For display.'),
  ...lookKeys,
  extends: optional(
    text,
    'A built-in name or a relative path. Mappings merge; lists and single values replace.',
  ),
  tables: optional(
    z.record(
      key,
      oneOf('a path, { file, sheet, columns }, or a list of those', [
        z.string(),
        table,
        z.array(oneOf('a path, or { file, sheet, columns }', [z.string(), table])),
      ]),
    ),
    'Sections and the sheets that fill them, as in classes: ./monsters.csv.',
  ),
  constants: optional(z.record(key, formula), 'Named numbers, usable in every formula.'),
  variables: optional(
    z.record(key, oneOf('a number, true or false', [z.number(), z.boolean()])),
    'Numbers and tests that belong to the game, as they start. A formula reads story.KEY.',
  ),
  stats: optional(statValues, 'Declares every stat, with its default value.'),
  bounds: optional(z.record(key, bounds), 'What stats are held to, after every modifier.'),
  rolls: optional(
    z.record(key, z.enum(['once', 'eachTime'])),
    "When a stat's dice are rolled: once as a character joins, or each time that an action reads it.",
  ),
  statLabels: optional(z.record(key, statLabel), 'How stats are named and shown.'),
  pools: optional(z.record(key, pool), 'Resources besides health and mana.'),
  healing: optional(damageSteps, 'Steps like those of `damage`, for every `heal`.'),
  catching: optional(damageSteps, 'Steps like those of `damage`, for the `chance` of an `apply`.'),
  damage: optional(
    damageSteps,
    'A list of `name: formula`. Each turns `amount` into the next `amount`.',
  ),
  damageTypes: optional(
    z.record(
      key,
      z.strictObject({
        ...label,
        damage: optional(damageSteps, "In place of the ruleset's steps."),
      }),
    ),
    'The kinds of damage. Without this key there is one, physical.',
  ),
  defaultDamageType: optional(
    reference,
    'The type of a `damage` that names none. The default is the first listed.',
  ),
  arithmetic: optional(
    z.enum(['decimal', 'binary']),
    'With `binary`, fractions keep the residues of doubles, as the classic rules do.',
  ),
  withoutMana: optional(
    z.enum(['refuse', 'payHealth']),
    'What a cost does to a character with no mana pool.',
  ),
  turns: optional(
    oneOf('free, or { initiative, maxRounds, choose, wait, active }', [z.literal('free'), turns]),
    'How turns go. With `free` there are no rounds and no winner.',
  ),
  targetWeight: optional(formula, 'The odds that a random draw of a target falls on `user`.'),
  everyone: optional(trait, 'What every character has, before its class.'),
  classes: optional(z.record(key, characterClass), 'What characters are.'),
  actions: optional(z.record(key, action), 'What characters do.'),
  conditions: optional(z.record(key, condition), 'What characters have for a while.'),
  styles: optional(z.record(key, trait), 'Ways to fight. A character has at most one.'),
  gear: optional(z.record(key, gear), 'What characters wear and carry.'),
  slots: optional(z.record(key, formula), 'The slots that hold more than one piece, and how many.'),
  items: optional(z.record(key, item), 'What teams carry, and any member may use.'),
  talents: optional(z.record(key, talent), 'What characters spend points on, and keep for good.'),
  currency: optional(reference, 'The shared pool that prices are in. The default is the only one.'),
  strategies: optional(
    z.record(key, tactics),
    'Named tactics, which a whole team can play as its bot.',
  ),
  encounters: optional(z.record(hyphenatedKey, encounter), 'The fights.'),
  campaigns: optional(z.record(hyphenatedKey, campaign), 'Roads through many fights.'),
  omitted: optional(
    z.array(omission),
    'What an import left out or only approached. The lab repeats it for the fights that it touches.',
  ),
});

export type DamageStepsDefinition = z.infer<typeof damageSteps>;
export type StatsDefinition = z.infer<typeof statValues>;
export type TableDefinition = z.infer<typeof table>;
