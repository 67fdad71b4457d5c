import type { RulesDefinition } from '../format/definition.js';
import type { StatsDefinition } from '../format/schema.js';
import { scopeOf, valueAt, withNames, type Scope } from '../formulas/scope.js';
import { MAX_HEALTH, MAX_MANA } from '../mechanics/stats/stats.js';
import { entriesOf, labelFor, type Context, type Glossary } from './context.js';
import type { Amount, Origin, Ruleset, StatFormula } from '../model/ruleset.js';

interface Layer extends StatFormula {
  readonly context: Context;
}

/** A formula for every stat, by index: the top level's, with a class's and a member's laid over. */
export type StatSheet = readonly Layer[];

const scopes = new WeakMap<Glossary['stats'], Scope>();

/** Level, constants, and the character's own stats by bare name. */
export function statScope({ stats }: Glossary): Scope {
  if (!scopes.has(stats)) {
    const scope = scopeOf('a stat', ['level'], { chance: false, sight: 'own' });
    scopes.set(
      stats,
      withNames(
        scope,
        [...stats].map(([key, index]) => [key, valueAt(index)]),
      ),
    );
  }
  return scopes.get(stats)!;
}

function byLevel(levels: readonly Amount[]): Amount {
  return (frame) => levels[Math.min(Math.max(frame.user.level, 1), levels.length) - 1]!(frame);
}

function compileLayer(stat: number, value: StatsDefinition[string], context: Context): Layer {
  const used = new Set<string>();
  const scope = { ...statScope(context.words), used, chance: true };
  const range = stat <= MAX_MANA ? { max: Number.MAX_VALUE } : undefined;
  let base: Amount | null = null;
  if (Array.isArray(value)) {
    if (value.length === 0) context.report('a list by level needs at least one value');
    base = byLevel(value.map((formula, i) => context.at(i).amount(formula, scope, range)));
  } else if (value !== null) base = context.amount(value, scope, range);
  else if (stat !== MAX_MANA) context.report('only maxMana may be null. Give a number');
  const reads = [...used].flatMap((name) => context.words.stats.get(name) ?? []);
  return { stat, path: context.path, base, rolls: used.has('chance()'), reads, context };
}

export function overlayStats(
  sheet: StatSheet,
  stats: StatsDefinition | undefined,
  context: Context,
): StatSheet {
  context.spend(sheet.length);
  const laid = [...sheet];
  for (const [key, value] of entriesOf(stats)) {
    const here = context.at('stats', key);
    const stat = here.find('stat', key, 'key');
    if (stat !== undefined) laid[stat] = compileLayer(stat, value, here);
  }
  return laid;
}

export function topStats(stats: StatsDefinition | undefined, context: Context): StatSheet {
  const always = [
    compileLayer(MAX_HEALTH, 100, context.at('stats', 'maxHealth')),
    compileLayer(MAX_MANA, null, context.at('stats', 'maxMana')),
  ];
  return overlayStats(always, stats, context);
}

/** The stats in an order in which each comes after those that it reads. Reports a cycle. */
export function orderStats(sheet: StatSheet): Layer[] {
  const ordered = new Set<Layer>();
  // A stack of our own, since a file may chain more stats than the call stack holds.
  const chain = new Set<Layer>();
  const stack = [...sheet].reverse();
  for (let layer = stack.at(-1); layer; layer = stack.at(-1)) {
    const waiting =
      ordered.has(layer) || chain.has(layer)
        ? []
        : layer.reads.map((stat) => sheet[stat]!).filter((read) => !ordered.has(read));
    chain.add(layer);
    layer.context.spend(layer.reads.length);
    const loop = waiting.find((read) => chain.has(read));
    if (loop) reportCycle([...chain].slice([...chain].indexOf(loop)));
    if (waiting.length > 0 && !loop) {
      stack.push(...waiting);
      continue;
    }
    chain.delete(layer);
    ordered.add(stack.pop()!);
  }
  return [...ordered];
}

export function statsOf(
  sheet: StatSheet,
  poolMaximums: readonly StatFormula[],
): Pick<Origin, 'stats' | 'rolls'> {
  const stats = orderStats(sheet).map(({ stat, path, base, rolls, reads }) => ({
    stat,
    path,
    base,
    rolls,
    reads,
  }));
  return { stats: [...stats, ...poolMaximums], rolls: stats.some(({ rolls }) => rolls) };
}

/** Blames the stat that closed the circle: a member's before a class's, and that before the top's. */
function reportCycle(cycle: readonly Layer[]): void {
  const depth = ({ path }: Layer): number => path.split('.').length;
  const culprit = cycle.reduce((a, b) => (depth(b) > depth(a) ? b : a));
  const { context } = culprit;
  const first = cycle.indexOf(culprit);
  const keys = [...context.words.stats.keys()];
  const names = [...cycle.slice(first), ...cycle.slice(0, first + 1)].map(({ stat }) => keys[stat]);
  context.report(
    `stats depend on each other in a circle: ${names.join(' → ')}. Give one a value of its own`,
  );
}

export function labelStats({ statLabels }: RulesDefinition, context: Context): Ruleset['stats'] {
  const labels = new Map(entriesOf(statLabels));
  for (const key of labels.keys()) context.at('statLabels', key).find('stat', key, 'key');
  return [...context.words.stats.keys()].map((key) => {
    const given = labels.get(key) ?? {};
    return { ...labelFor(key, given), show: given.show ?? 'number' };
  });
}

export function compileBounds(
  { bounds, rolls }: RulesDefinition,
  context: Context,
): Ruleset['bounds'] {
  for (const [key, when] of entriesOf(rolls)) {
    const here = context.at('rolls', key);
    if ((here.find('stat', key, 'key') ?? Infinity) <= MAX_MANA && when === 'eachTime')
      here.report('a maximum is rolled once. Remove this');
  }
  const any = { min: -Infinity, max: Infinity };
  return new Map(
    entriesOf(bounds).map(([key, given]) => {
      const here = context.at('bounds', key);
      const min = here.at('min').constant(given.min, -Infinity, any);
      const max = here.at('max').constant(given.max, Infinity, { ...any, min });
      return [here.find('stat', key, 'key')!, { min, max, isWhole: given.whole === true }];
    }),
  );
}
