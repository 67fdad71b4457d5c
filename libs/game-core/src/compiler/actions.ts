import type { ActionDefinition, GrantsDefinition, RequiresDefinition } from '../format/actions.js';
import { REPORTED } from '../format/problems.js';
import { resolveName } from '../formulas/names.js';
import { namesIn } from '../formulas/parse.js';
import { scopeOf, valueAt, withNames, withRoles, type Scope, MOMENT } from '../formulas/scope.js';
import { BROKEN, test, type Term } from '../formulas/terms.js';
import { LIMITS } from '../limits.js';
import { quote } from '../text/words.js';
import { entriesOf, labelFor, type Context, type Formula } from './context.js';
import { compilePoolAmounts } from './pools.js';
import { compileEffects } from './effects.js';
import { checkActionKey, checkFormulaName } from './glossary.js';
import type { Action, Amount, Grant, Param, Requirement } from '../model/ruleset.js';
import { needsAWayOut } from './flights.js';
import { requireFight, requireTimeline } from './turns.js';

export function compileRequires(
  requires: RequiresDefinition | undefined,
  context: Context,
  outer: Scope,
  chance = false,
): Requirement[] {
  const scope = {
    ...outer,
    place: outer.place.startsWith('`') ? outer.place : '`requires`',
    chance,
  };
  if (requires === undefined) return [];
  if (!Array.isArray(requires)) return [{ test: context.test(requires, scope), reason: null }];
  return requires.map((requirement, i) => ({
    test: context.at(i, 'test').test(requirement.test, scope),
    reason: requirement.reason ?? null,
  }));
}

export function compileGrants(grants: GrantsDefinition | undefined, context: Context): Grant[] {
  const find = (here: Context, key: string): number => {
    if (here.words.items.has(key))
      here.report(
        `${quote(key)} is an item, which a team uses from its bag. Put it under \`bags\``,
      );
    return here.find('action', key)!;
  };
  return (grants ?? []).map((grant, i) =>
    typeof grant === 'string'
      ? { action: find(context.at(i), grant), level: 0 }
      : {
          action: find(context.at(i, 'action'), grant.action),
          level: context.at(i, 'level').constant(grant.level, 0, { whole: true }),
        },
  );
}

function compileParams({ params }: ActionDefinition, context: Context): Param[] {
  return entriesOf(params).map(([key, param]) => {
    const here = context.at('params', key);
    checkFormulaName(here, key);
    const whole = param.whole === true;
    const min = here.at('min').constant(param.min, 0, { min: -LIMITS.number, whole });
    const max = here.at('max').constant(param.max, LIMITS.number, { min, whole });
    return {
      key,
      min,
      max,
      default: here.at('default').constant(param.default, min, { min, max, whole }),
      whole,
    };
  });
}

/** As written, except that each `let` comes after those that it needs. */
function orderLets(action: ActionDefinition, context: Context, outer: Scope): [string, Formula][] {
  const formulas = new Map(entriesOf(action.let));
  const ordered = new Map<string, Formula>();
  // Until its own line, a `let` does not hide a constant or another name that it shares.
  const isNeeded = (name: string): boolean =>
    formulas.has(name) && !ordered.has(name) && !resolveName(name, context.words, outer);
  const visit = (key: string, pending: readonly string[]): void => {
    if (pending.includes(key) || pending.length >= LIMITS.formulaDepth) {
      const loop = [...pending.slice(Math.max(0, pending.indexOf(key))), key].join(' → ');
      context
        .at('let', key)
        .report(`\`let\`s depend on each other in a circle or too long a chain: ${loop}`);
      ordered.set(key, REPORTED);
      return;
    }
    for (const name of namesIn(formulas.get(key)))
      if (isNeeded(name)) visit(name, [...pending, key]);
    if (!ordered.has(key)) ordered.set(key, formulas.get(key)!);
  };
  for (const key of formulas.keys()) if (!ordered.has(key)) visit(key, []);
  return [...ordered];
}

/** Tests are kept as 1 and 0. */
function compileLets(
  action: ActionDefinition,
  context: Context,
  outer: Scope,
  first: number,
): { lets: Amount[]; names: Map<string, Term> } {
  const lets: Amount[] = [];
  const names = new Map<string, Term>();
  const seen = new Map(outer.names);
  for (const [key, formula] of orderLets(action, context, outer)) {
    const here = context.at('let', key);
    const index = first + lets.length;
    checkFormulaName(here, key);
    if (Object.hasOwn(action.params ?? {}, key))
      here.report(`${quote(key)} is already a param. Choose another key`, 'key');
    const term = here.either(formula, { ...outer, names: seen });
    lets.push(term?.type === 'test' ? (frame) => (term.run(frame) ? 1 : 0) : (term?.run as Amount));
    const name =
      term?.type === 'test' ? test((frame) => frame.values[index] === 1) : valueAt(index);
    names.set(key, term ? name : BROKEN);
    seen.set(key, names.get(key)!);
  }
  return { lets, names };
}

/** Keys that would do nothing beside the others. */
function checkFit(
  { priority, endsTurn, time, maxTargets, blind, spends, area = 'one' }: ActionDefinition,
  context: Context,
): void {
  const choosesFirst = context.words.turns === 'first';
  if (time !== undefined) requireTimeline(context.at('time'), '`time`');
  if (time !== undefined && endsTurn === false)
    context
      .at('time')
      .report('only the action that ends a turn takes time. Remove this, or `endsTurn`', 'key');
  if (spends?.mana !== undefined)
    context.at('spends', 'mana').report('a price in mana is a `cost`. Move it there', 'key');
  if (priority !== undefined && !choosesFirst)
    context
      .at('priority')
      .report(
        '`priority` orders moves that were chosen beforehand. Add `turns: { choose: first }`, or remove it',
        'key',
      );
  if (endsTurn === false && choosesFirst)
    context
      .at('endsTurn')
      .report(
        'under `choose: first` each character chooses once a round. Remove `endsTurn`, and give `turns` more `moves`, or join actions with `use`',
        'key',
      );
  if (blind && area !== 'random')
    context.at('blind').report('`blind` needs `area: random`. Add that, or remove it', 'key');
  if (maxTargets !== undefined && (area === 'one' || area === 'random'))
    context
      .at('maxTargets')
      .report('`maxTargets` needs `area: all`. Add that, or remove it', 'key');
}

export function compileAction(
  key: string,
  action: ActionDefinition,
  context: Context,
  item: Action['item'] = null,
): Action {
  checkActionKey(context, key);
  const isForReserve = action.target === 'reserve';
  if (isForReserve) requireFight(context.at('target'), 'a reserve');
  const revives = isForReserve && action.effects[0]?.revive !== undefined;
  const target = revives ? 'fallenReserve' : (action.target ?? 'enemy');
  const mayFlee = context.words.flights.has(key);
  // A misspelt area is taken as the one in which formulas see most.
  const area = action.area === 'all' || action.area === 'random' ? action.area : 'one';
  const params = compileParams(action, context);
  const paramNames = params.map((param, i) => [param.key, valueAt(i)] as const);
  const scope = (place: string, hasTarget: boolean, chance = true): Scope =>
    withNames(
      scopeOf(place, hasTarget ? ['user', 'target', 'cost'] : ['user', 'cost'], { chance }),
      paramNames,
    );
  const used = new Set<string>();
  const deciding = (place: string, hasTarget: boolean): Scope => ({
    ...scope(place, hasTarget),
    used,
  });
  const { lets, names } = compileLets(
    action,
    context,
    deciding(area === 'all' ? 'with `area: all`, `let`' : '`let`', area !== 'all'),
    params.length,
  );
  const striking = { ...withNames(deciding('an effect', true), names), isForReserve };
  const after = withRoles(withNames(deciding('this `after`', area === 'one'), names), 'amount');
  const costing = withNames(scopeOf('a cost', ['user'], { chance: false }), paramNames);
  const cost = context.at('cost').optionalAmount(action.cost, { ...costing, used }, {});
  checkFit(action, context);
  const index = context.words.indexes.action.get(key)!;
  return {
    index,
    path: context.path,
    id: key,
    target,
    area,
    aimed: context.words.aimed[index]!,
    tags: action.tags ?? [],
    params,
    values: params.map((param) => param.default),
    cost: typeof action.cost === 'number' ? action.cost : (cost ?? 0),
    spends: compilePoolAmounts(action.spends, context.at('spends'), costing, {}),
    betweenFights: action.betweenFights === true,
    item,
    isPlain:
      item === null &&
      !mayFlee &&
      typeof action.cost !== 'string' &&
      [action.cooldown, action.uses, action.spends, action.requires].every(
        (key) => key === undefined,
      ),
    endsTurn: action.endsTurn !== false,
    priority: context.at('priority').optionalAmount(action.priority, scope('`priority`', false)),
    time: context.at('time').optionalAmount(action.time, scope('`time`', false), {}),
    mayFlee,
    needsAWayOut: mayFlee && needsAWayOut(action),
    maxTargets: context
      .at('maxTargets')
      .optionalAmount(action.maxTargets, scope('`maxTargets`', false), { min: 1 }),
    isBlind: action.blind === true,
    onlyUses: action.effects.length > 0 && action.effects.every(({ use }) => use !== undefined),
    cooldown: context
      .at('cooldown')
      .optionalAmount(action.cooldown, scope('a cooldown', false), {}),
    uses: context.at('uses').optionalAmount(action.uses, scope('`uses`', false, false), {}),
    requires: compileRequires(action.requires, context.at('requires'), scope('`requires`', true)),
    strikes: context
      .at('strikes')
      .optionalAmount(action.strikes, deciding('`strikes`', area === 'one'), {
        max: LIMITS.strikes,
      }),
    lets,
    hit: context.at('hit').optionalTest(action.hit, striking),
    effects: compileEffects(action.effects, context.at('effects'), striking, 'target'),
    after: compileEffects(action.after, context.at('after'), { ...after, isForReserve }, 'user'),
    readsMoment: used.has(MOMENT),
    sound: action.sound ?? null,
    ...labelFor(key, action),
  };
}
