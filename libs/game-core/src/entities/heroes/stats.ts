import { keyProblem, requireNumber, requireThat } from '../../text/arguments.js';
import { buildTrusted } from '../../compiler/build.js';
import { isMapping } from '../../format/problems.js';
import type { Ruleset } from '../../model/ruleset.js';
import { heroes } from '../../rulesets/from-yaml.js';
import { Sandbox } from '../sandbox.js';

/** Every `Stat`. */
export const STATS = [
  'maxHealth',
  'maxMana',
  'strength',
  'intelligence',
  'agility',
  'defense',
] as const;

/** The name of one of a hero's stats. */
export type Stat = (typeof STATS)[number];

/** A value for each of a hero's stats. */
export type Stats = Readonly<Record<Stat, number>>;

/** A class's own stats: each at level 1, and what a level adds. The rest are the common base's. */
export type StatGrowth = {
  readonly [Key in Stat]?: { readonly start: number; readonly growth: number };
};

let compiled: Ruleset | undefined;

/** `heroes`, with the common base as one more class. */
export function rules(): Ruleset {
  return (compiled ??= buildTrusted({ ...heroes, classes: { ...heroes.classes, base: {} } }));
}

export function eachStat(valueOf: (stat: Stat) => number): Stats {
  return Object.fromEntries(STATS.map((stat) => [stat, valueOf(stat)])) as Stats;
}

/** One of the ruleset's classes, and the stats that a subclass has in place of that one's. */
export interface HeroClass {
  readonly key: string;
  readonly own: StatGrowth;
}

export function heroClassOf(stats: string | StatGrowth): HeroClass {
  const classes = rules().traitsByKey.class;
  if (typeof stats === 'string' && classes.has(stats)) return { key: stats, own: {} };
  const expected = `one of ${[...classes.keys()].join(', ')}, or a mapping of stats`;
  requireThat(isMapping(stats), 'stats', expected, stats);
  const problem = keyProblem(stats as StatGrowth, STATS);
  if (problem) throw new TypeError(`stats has an ${problem}`);
  const own = Object.entries(stats as StatGrowth).map(([stat, given]) => [
    stat,
    {
      start: requireNumber(`${stat}.start`, given?.start),
      growth: requireNumber(`${stat}.growth`, given?.growth),
    },
  ]);
  return { key: 'base', own: Object.fromEntries(own) };
}

export function statsAt({ key, own }: HeroClass, level: number): Stats {
  const sandbox = new Sandbox(rules(), { class: key, level });
  return eachStat((stat) => {
    const given = own[stat];
    return given ? given.start + given.growth * (level - 1) : sandbox.stat(stat);
  });
}
