import type { TacticsDefinition } from '../format/actions.js';
import { scopeOf } from '../formulas/scope.js';
import { WAIT } from '../model/commands.js';
import { quote } from '../text/words.js';
import { entriesOf, type Context, type Formula } from './context.js';
import type { Strategies, Tactic } from '../model/ruleset.js';
import { unknownKey } from '../format/problems.js';

/** The bots that play any ruleset. */
export const BOT_NAMES: readonly string[] = ['random', 'careless', 'greedy', 'tactics', 'search'];

function compileParams(
  params: Readonly<Record<string, Formula>>,
  action: number | null,
  context: Context,
): Tactic['params'] {
  const known = action === null ? [] : context.words.params[action];
  const scope = scopeOf("a tactic's param", ['user']);
  return new Map(
    entriesOf(params).map(([key, formula]) => {
      if (known?.length === 0)
        context.at(key).report('this action has no params. Remove them', 'key');
      else if (known && !known.includes(key))
        context.at(key).report(unknownKey('param', key, known), 'key');
      return [key, context.at(key).amount(formula, scope)];
    }),
  );
}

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
    const action = waits ? null : context.at(i, 'use').find('action', tactic.use)!;
    return {
      action,
      params: tactic.params ? compileParams(tactic.params, action, context.at(i, 'params')) : null,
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
      // Rules of 1.1 may have a `careless` of their own, which then plays in the built-in's place.
      if (BOT_NAMES.includes(key) && key !== 'careless')
        here.report(`${quote(key)} is a built-in bot. Choose another key`, 'key');
      return [key, compileTactics(tactics, here)];
    }),
  );
}
