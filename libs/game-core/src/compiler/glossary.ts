import type { EncounterDefinition } from '../format/encounters.js';
import { CheckAborted, type Diagnostic } from '../format/problems.js';
import type { RulesDefinition } from '../format/definition.js';
import { KEYWORDS } from '../formulas/parse.js';
import { LIMITS } from '../limits.js';
import { WAIT } from '../model/commands.js';
import { BINARY, DECIMAL } from '../model/numbers.js';
import { quote } from '../text/words.js';
import { findTags, traitsByWordOf } from './tags.js';
import { Context, entriesOf, type Glossary } from './context.js';
import { flightsIn } from './flights.js';
import { wayOfTurns } from './turns.js';

// States of format 1 hold these indexes with no keys, so the order in which they are handed out must not change.

const keysOf = (mapping: object | undefined): string[] => Object.keys(mapping ?? {});

function indexed(keys: Iterable<string>, from = 0): Map<string, number> {
  return new Map([...keys].map((key, i) => [key, from + i]));
}

const RESERVED = new Set([
  ...KEYWORDS,
  'user',
  'target',
  'source',
  'game',
  'level',
  'health',
  'mana',
]);

export const isReservedWord = (key: string): boolean => RESERVED.has(key) || /^d\d+$/.test(key);

/** Reports a key that formulas could never reach. */
export function checkFormulaName(context: Context, key: string): void {
  if (isReservedWord(key)) {
    context.report(`formulas already give ${quote(key)} a meaning. Choose another key`, 'key');
  }
}

/** In the order in which they get their indexes. */
function actionsIn({
  actions,
  items,
  encounters = {},
}: RulesDefinition): RulesDefinition['items'][] {
  return [actions, items, ...Object.values(encounters).map((encounter) => encounter.actions)];
}

function kindsOf(actions: RulesDefinition['items']): string[] {
  return entriesOf(actions).flatMap(([key, { tags }]) => [key, ...(tags ?? [])]);
}

function aimedOf(definition: RulesDefinition): boolean[] {
  return actionsIn(definition).flatMap((actions) =>
    Object.values(actions ?? {}).map(
      ({ area = 'one', target }) => area === 'one' && target !== 'self',
    ),
  );
}

export const wordsIn = (formula: unknown): Set<string> =>
  new Set(String(formula).match(/[\p{L}\p{M}\p{N}_]+/gu));

/** Works each constant out when it is first needed, so that they may refer to each other in any order. */
function constantsOf(definition: RulesDefinition, context: () => Context): Glossary['constant'] {
  const formulas = new Map(entriesOf(definition.constants));
  const values = new Map<string, number | null>();
  const pending: string[] = [];
  const valueOf: Glossary['constant'] = (key) => {
    if (values.has(key) || !formulas.has(key)) return values.get(key);
    const here = context().at('constants', key);
    if (pending.includes(key) || pending.length >= LIMITS.formulaDepth) {
      const loop = [...pending.slice(Math.max(0, pending.indexOf(key))), key].join(' → ');
      here.report(`constants depend on each other in a circle or too long a chain: ${loop}`);
      return null;
    }
    pending.push(key);
    // Those that it names come first, so that the compiler never runs inside itself.
    for (const name of wordsIn(formulas.get(key))) valueOf(name);
    values.set(key, here.constant(formulas.get(key), null, { min: -Infinity, max: Infinity }));
    pending.pop();
    return values.get(key);
  };
  return valueOf;
}

function variablesOf({ variables }: RulesDefinition): Glossary['variables'] {
  return new Map(
    entriesOf(variables).map(([key, start], index) => [
      key,
      { index, isTest: typeof start === 'boolean' },
    ]),
  );
}

function anyoneDeals(definition: RulesDefinition): boolean {
  const { classes, gear, styles, conditions, talents, everyone = {}, encounters = {} } = definition;
  const local = Object.values(encounters).map((encounter) => encounter.conditions);
  return [classes, gear, styles, conditions, talents, { everyone }, ...local].some((section) =>
    entriesOf<{ deals?: string[] }>(section).some(([, { deals }]) => deals),
  );
}

export function topContext(definition: RulesDefinition, diagnostics: Diagnostic[]): Context {
  const classes = indexed(keysOf(definition.classes));
  const gear = indexed(keysOf(definition.gear), classes.size);
  const style = indexed(keysOf(definition.styles), classes.size + gear.size);
  const condition = indexed(keysOf(definition.conditions), classes.size + gear.size + style.size);
  const items = keysOf(definition.items);
  const damageTypes = keysOf(definition.damageTypes);
  const indexes = {
    class: classes,
    gear,
    style,
    condition,
    talent: indexed(
      keysOf(definition.talents),
      classes.size + gear.size + style.size + condition.size,
    ),
    action: indexed([...keysOf(definition.actions), ...items]),
    'damage type': indexed(damageTypes.length > 0 ? damageTypes : ['physical']),
    pool: indexed(['mana', ...keysOf(definition.pools)]),
    stat: indexed(new Set(['maxHealth', 'maxMana', ...keysOf(definition.stats)])),
  };
  const everyAction = actionsIn(definition).flatMap(kindsOf);
  const tags = findTags(definition);
  const context: Context = new Context(
    {
      arithmetic: definition.arithmetic === 'binary' ? BINARY : DECIMAL,
      slipChecks: [],
      namesRead: new Set(),
      stacksRead: new Set(),
      waresCounted: new Set(),
      stepsRead: [],
      defaultDamageType: definition.defaultDamageType,
      indexes,
      stats: indexes.stat,
      rolledAgain: new Set(
        entriesOf(definition.rolls).flatMap(([key, when]) => (when === 'eachTime' ? key : [])),
      ),
      anyoneDeals: anyoneDeals(definition),
      constantKeys: keysOf(definition.constants),
      constant: constantsOf(definition, () => context),
      pools: indexes.pool,
      variables: variablesOf(definition),
      tags,
      traitsByWord: traitsByWordOf(indexes, tags),
      aimed: aimedOf(definition),
      params: actionsIn(definition).flatMap((all) =>
        entriesOf(all).map(([, one]) => keysOf(one.params)),
      ),
      summonable: new Set(),
      flights: flightsIn(actionsIn(definition).flatMap(entriesOf)),
      turns: wayOfTurns(definition),
      needs: { hooks: 0 },
      kinds: new Set([...everyAction, ...indexes['damage type'].keys()]),
      members: new Set(),
      items: new Set(items),
      wares: new Set([...items, ...gear.keys()]),
      budget: { left: LIMITS.loadBudget },
    },
    diagnostics,
  );
  const sizes = {
    stats: indexes.stat.size,
    pools: keysOf(definition.pools).length,
    variables: context.words.variables.size,
  };
  for (const section of ['stats', 'pools', 'variables'] as const) {
    if (sizes[section] <= LIMITS[section]) continue;
    context.at(section).report(`rules may have ${LIMITS[section]} ${section}`, 'key');
    throw new CheckAborted();
  }
  for (const section of ['constants', 'stats', 'pools'] as const) {
    for (const key of keysOf(definition[section])) checkFormulaName(context.at(section, key), key);
  }
  context.words.constantKeys.forEach(context.words.constant);
  return context;
}

export function checkActionKey(context: Context, key: string): void {
  if (key === WAIT) context.report('every character can already wait. Choose another key', 'key');
}

/** The context inside an encounter, whose own actions and conditions take the next free indexes. */
export function encounterContext(
  context: Context,
  encounter: EncounterDefinition,
  members: ReadonlySet<string>,
  next: { readonly action: number; readonly condition: number },
): Context {
  const outer = context.words.indexes;
  const extend = (kind: keyof typeof next): ReadonlyMap<string, number> => {
    const keys = keysOf(encounter[`${kind}s`]);
    if (keys.length > 0) context.spend(outer[kind].size + context.words.traitsByWord.size);
    for (const key of keys.filter((own) => outer[kind].has(own))) {
      context
        .at(`${kind}s`, key)
        .report(`the ruleset already has the ${kind} ${quote(key)}. Choose another key`, 'key');
    }
    return keys.length === 0
      ? outer[kind]
      : new Map([...outer[kind], ...indexed(keys, next[kind])]);
  };
  const indexes = { ...outer, action: extend('action'), condition: extend('condition') };
  const traitsByWord =
    indexes.condition === outer.condition
      ? context.words.traitsByWord
      : traitsByWordOf(indexes, context.words.tags);
  return context.knowing({ ...context.words, indexes, traitsByWord, members });
}
