import type { RulesDefinition } from '../format/definition.js';
import type { Scope } from '../formulas/scope.js';
import type { Pool, PoolAmount, StatFormula } from '../model/ruleset.js';
import type { NumberRange } from '../text/arguments.js';
import { quote } from '../text/words.js';
import { entriesOf, labelFor, type Context, type Formula } from './context.js';
import { statScope } from './stats.js';
import { MAX_MANA } from '../mechanics/stats/stats.js';
import { MANA } from '../state/state.js';

const MANA_POOL: Pool = {
  index: MANA,
  shared: false,
  maxStat: MAX_MANA,
  start: null,
  ...labelFor('mana', {}),
};

/** Each declared pool's maximum is worked out with a character's stats, and kept after them. */
export function compilePools(
  definition: RulesDefinition,
  context: Context,
): { pools: Pool[]; maximums: StatFormula[] } {
  const { stats } = context.words;
  const scope = statScope(context.words);
  const maximums: StatFormula[] = [];
  const pools = entriesOf(definition.pools).map(([key, pool], place): Pool => {
    const here = context.at('pools', key);
    if (stats.has(key)) here.report(`${quote(key)} is already a stat. Choose another key`, 'key');
    const max = here.at('max').amount(pool.max, scope, {});
    const maxStat = stats.size + place;
    const index = MANA + 1 + place;
    maximums.push({
      stat: maxStat,
      path: here.at('max').path,
      base: (frame) => Math.max(0, max(frame)),
      rolls: false,
      reads: [],
    });
    const start = here.at('start').optionalAmount(pool.start, scope, {});
    return { index, shared: pool.shared === true, maxStat, start, ...labelFor(key, pool) };
  });
  return { pools: [MANA_POOL, ...pools], maximums };
}

/** A mapping of pools to formulas, as under `spends` and `gain`. */
export function compilePoolAmounts(
  amounts: Readonly<Record<string, Formula>> | undefined,
  context: Context,
  scope: Scope,
  range?: NumberRange,
): PoolAmount[] {
  return entriesOf(amounts).map(([key, formula]) => {
    const here = context.at(key);
    const isHealth = key === 'health';
    if (isHealth) here.report('health is no pool. Use the verbs `heal` and `damage`', 'key');
    return {
      pool: (isHealth ? MANA : here.find('pool', key, 'key')) ?? MANA,
      amount: here.amount(formula, scope, range),
    };
  });
}
