import { unknownKey } from '../format/problems.js';
import type { RulesDefinition } from '../format/definition.js';
import type { Scope } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import type { Action, Contents, Pool, Trait, Ware, WareAmount } from '../model/ruleset.js';
import type { NumberRange } from '../text/arguments.js';
import { quote } from '../text/words.js';
import { compileAction } from './actions.js';
import { entriesOf, labelFor, type Context, type Formula } from './context.js';

const USUAL_MAX = 99;

export function compileItems(
  { items, actions = {}, gear = {} }: RulesDefinition,
  context: Context,
): Map<string, Action> {
  return new Map(
    entriesOf(items).map(([key, item]) => {
      const here = context.at('items', key);
      const rival = Object.hasOwn(actions, key)
        ? 'an action'
        : Object.hasOwn(gear, key) && 'a piece of gear';
      if (rival) here.report(`${quote(key)} is already ${rival}. Choose another key`, 'key');
      const terms = { isUsable: item.effects !== undefined, isReusable: item.reusable === true };
      return [key, compileAction(key, { ...item, effects: item.effects ?? [] }, here, terms)];
    }),
  );
}

export function compileWares(
  definition: RulesDefinition,
  indexes: { item: ReadonlyMap<string, Action>; gear: ReadonlyMap<string, Trait> },
  context: Context,
): Map<string, Ware> {
  const waresOf = (kind: Ware['kind'], section: 'items' | 'gear'): [string, Ware][] =>
    entriesOf<NonNullable<RulesDefinition['items']>[string]>(definition[section] as never).map(
      ([key, given]) => {
        const here = context.at(section, key);
        const price = here.at('price').constant(given.price, null, {});
        const max =
          kind === 'gear'
            ? LIMITS.bag
            : here.at('max').constant(given.max, USUAL_MAX, { min: 1, whole: true });
        return [
          key,
          { kind, index: indexes[kind].get(key)!.index, price, max, ...labelFor(key, given) },
        ];
      },
    );
  return new Map([...waresOf('item', 'items'), ...waresOf('gear', 'gear')]);
}

export function findCurrency(
  { currency }: RulesDefinition,
  pools: readonly Pool[],
  context: Context,
): Pool | null {
  const shared = pools.filter((pool) => pool.shared);
  if (currency === undefined) return shared.length === 1 ? shared[0]! : null;
  const pool = pools[context.at('currency').find('pool', currency) ?? -1];
  if (pool && !pool.shared)
    context
      .at('currency')
      .report(`the whole party pays. Give the pool ${quote(currency)} \`shared: true\``);
  return pool ?? null;
}

/** Says whether the rules have this item or gear. */
export function checkWare(key: string, context: Context, at?: 'key'): boolean {
  const { wares } = context.words;
  if (!wares.has(key)) context.report(unknownKey('item or gear', key, wares), at);
  return wares.has(key);
}

/** A mapping of wares to formulas, as under `give` and `drops`. */
export function compileWareAmounts(
  amounts: Readonly<Record<string, Formula>> | undefined,
  context: Context,
  scope: Scope,
  range?: NumberRange,
): WareAmount[] {
  return entriesOf(amounts).map(([ware, formula]) => {
    checkWare(ware, context.at(ware), 'key');
    if (range?.max === 1 && Number(formula) > 1) {
      context.at(ware).report(`a chance is from 0 to 1. Write ${formula}%, if that is meant`);
      return { ware, amount: () => 0 };
    }
    // What the rules may ask back is nothing for a bot to sell.
    if (String(formula).startsWith('-')) context.words.waresCounted.add(ware);
    return { ware, amount: context.at(ware).amount(formula, scope, range) };
  });
}

export function compileBag(
  bag: Readonly<Record<string, Formula>> | undefined,
  wares: ReadonlyMap<string, Ware>,
  context: Context,
): Contents {
  const filled = { item: 0, gear: 0 };
  const contents = new Map<string, number>();
  for (const [key, formula] of entriesOf(bag)) {
    if (!checkWare(key, context.at(key), 'key')) continue;
    const { kind, max } = wares.get(key)!;
    const count = context.at(key).constant(formula, 0, { whole: true, max });
    filled[kind] += kind === 'gear' ? count : 1;
    contents.set(key, count);
  }
  if (Math.max(filled.item, filled.gear) > LIMITS.bag)
    context.report(`a bag holds ${LIMITS.bag} kinds of item, and as many pieces of gear`, 'key');
  return contents;
}
