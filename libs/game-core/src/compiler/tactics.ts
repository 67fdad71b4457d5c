import type { TacticsDefinition } from '../format/actions.js';
import { scopeOf } from '../formulas/scope.js';
import { WAIT } from '../model/commands.js';
import { quote } from '../text/words.js';
import { entriesOf, type Context } from './context.js';
import type { Strategies, Tactic } from '../model/ruleset.js';

/** The bots that play any ruleset. */
export const BOT_NAMES: readonly string[] = ['random', 'greedy', 'tactics', 'search'];

export function compileTactics(tactics: TacticsDefinition | undefined, context: Context): Tactic[] {
  return (tactics ?? []).map((tactic, i) => {
    const waits = tactic.use === WAIT;
    const scope = scopeOf(
      waits ? 'a tactic that waits' : 'a tactic',
      waits ? ['user'] : ['user', 'target'],
    );
    const used = new Set<string>();
    const when = context.at(i, 'if').optionalTest(tactic.if, { ...scope, used });
    const odds = tactic.rating === undefined ? 'weight' : 'rating';
    const other = odds === 'weight' ? 'rating' : 'weight';
    if (tactic[odds] !== undefined && (tactic[other] ?? tactics![i - 1]?.[other]) !== undefined)
      context.at(i, odds).report('one draw goes by `weight` or by `rating`. Keep to one', 'key');
    return {
      action: waits ? null : context.at(i, 'use').find('action', tactic.use)!,
      when,
      weight: context.at(i, odds).optionalAmount(tactic[odds], scope, {}),
      isRated: odds === 'rating',
      perTarget: used.has('target'),
      pick: context.at(i, 'pick').optionalAmount(tactic.pick, scope),
    };
  });
}

export function compileStrategies(
  strategies: Readonly<Record<string, TacticsDefinition>> | undefined,
  context: Context,
): Strategies {
  return new Map(
    entriesOf(strategies).map(([key, tactics]) => {
      const here = context.at('strategies', key);
      if (BOT_NAMES.includes(key))
        here.report(`${quote(key)} is a built-in bot. Choose another key`, 'key');
      return [key, compileTactics(tactics, here)];
    }),
  );
}
