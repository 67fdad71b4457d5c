import { unknownKey, type Diagnostic } from '../format/problems.js';
import type { RulesDefinition } from '../format/definition.js';
import { scopeOf } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import { digestOf } from '../state/random.js';
import { blankCharacter } from '../state/copies.js';
import { MANA, type Keys, NONE, type CharacterState } from '../state/state.js';
import { entriesOf, type Context, type Glossary, labelFor } from './context.js';
import { compileCatching, compileDamageTypes, compileHealing } from './damage.js';
import { compileCampaign } from './campaigns.js';
import { compileEncounter } from './encounters.js';
import { topContext } from './glossary.js';
import { addActions, addEveryone, addTraits, type Parts } from './parts.js';
import type { Ruleset } from '../model/ruleset.js';
import { compilePools } from './pools.js';
import { compileBounds, labelStats, orderStats, overlayStats, statsOf, topStats } from './stats.js';
import { compileStrategies } from './tactics.js';
import { requireVitalsRead } from './vitals.js';
import { keysOfAction, keysOfOrigin } from '../model/keys.js';
import { compileItems, compileWares, findCurrency } from './items.js';
import { slotProblem } from '../mechanics/traits/traits.js';
import { quote } from '../text/words.js';
import { compileTurns } from './turns.js';

function addOrigins(parts: Parts, definition: RulesDefinition, context: Context): void {
  const top = topStats(definition.stats, context);
  orderStats(top);
  entriesOf(definition.classes).forEach(([key, { stats }], i) => {
    const sheet = overlayStats(top, stats, context.at('classes', key));
    context.spend(parts.poolMaximums.length);
    parts.sheets.push(sheet);
    parts.origins.push({
      path: null,
      class: parts.traits[i]!,
      ...statsOf(sheet, parts.poolMaximums),
      actions: [],
    });
  });
}

function checkSlots({ slots, traits }: Parts, context: Context): void {
  const gear = traits.filter(({ kind }) => kind === 'gear');
  const used = new Set(gear.flatMap((piece) => piece.slots));
  for (const slot of slots.keys())
    if (!used.has(slot)) context.at('slots', slot).report(unknownKey('slot', slot, used), 'key');
  const spellings = new Map<string, string>();
  for (const piece of gear) {
    const here = context.at('gear', piece.key, 'slot');
    for (const slot of piece.slots) {
      const first = spellings.get(slot.toLowerCase()) ?? slot;
      spellings.set(slot.toLowerCase(), first);
      if (first !== slot)
        here.reportSlip(
          'SLOTS_ALIKE',
          `${quote(slot)} and ${quote(first)} would be two slots. Spell them alike`,
        );
    }
    if (piece.slots.length === 0) here.reportUnlessBlamed('gear fills at least one slot');
    else if (slotProblem(slots, [], piece))
      here.report('it names a slot more often than that has places. Raise it under `slots`');
  }
}

function layoutOf(keys: Keys, { pools, actions, traits, origins }: Parts): string {
  return digestOf([
    keys,
    pools.map(({ shared }) => shared),
    actions.map(keysOfAction),
    traits.map(({ path }) => path),
    origins.map(keysOfOrigin),
  ]);
}

function nobodyWith(stats: number, pools: number): CharacterState {
  const nobody = blankCharacter(
    { index: NONE, id: '', name: '', origin: NONE, team: NONE, bystander: true },
    0,
  );
  // Starting from a fraction makes V8 hold every character's stats as one kind of array.
  nobody.stats = Array.from({ length: stats }, () => 0.5).fill(0);
  nobody.pools = Array.from({ length: pools }, () => 0.5).fill(0);
  return nobody;
}

/**
 * Compiles a definition that has the format's shape. The ruleset is fit to play, and may be searched
 * for slips, only if no mistake was added.
 */
export function buildRuleset(
  definition: RulesDefinition,
  diagnostics: Diagnostic[],
): { ruleset: Ruleset; slipChecks: Glossary['slipChecks'] } {
  const context = topContext(definition, diagnostics);
  const { pools, maximums } = compilePools(definition, context);
  const parts: Parts = {
    actions: [],
    traits: [],
    origins: [],
    sheets: [],
    pools,
    poolMaximums: maximums,
    slots: new Map(
      entriesOf(definition.slots).map(([key, size]) => [
        key,
        context.at('slots', key).constant(size, 1, { min: 1, max: LIMITS.held, whole: true }),
      ]),
    ),
    wares: new Map(),
    portraits: new Map(),
    speakers: new Map(
      entriesOf(definition.speakers).map(([key, one]) => [key, labelFor(key, one)]),
    ),
    currency: findCurrency(definition, pools, context),
  };
  const damageTypes = compileDamageTypes(definition, context);
  const traitsByKey = {
    class: addTraits(parts, 'class', definition.classes, context),
    gear: addTraits(parts, 'gear', definition.gear, context),
    style: addTraits(parts, 'style', definition.styles, context),
    condition: addTraits(parts, 'condition', definition.conditions, context),
    talent: addTraits(parts, 'talent', definition.talents, context),
  };
  const everyone = addEveryone(parts, definition.everyone, context);
  addOrigins(parts, definition, context);
  const actionsByKey = addActions(parts, definition.actions, context);
  const items = compileItems(definition, context);
  for (const item of items.values()) parts.actions.push(item);
  for (const [key, ware] of compileWares(
    definition,
    { item: items, gear: traitsByKey.gear },
    context,
  ))
    parts.wares.set(key, ware);
  checkSlots(parts, context);
  const strategies = compileStrategies(definition.strategies, context);
  const encounters = new Map(
    entriesOf(definition.encounters).map(([key, encounter]) => [
      key,
      compileEncounter(key, encounter, context.at('encounters', key), parts, strategies),
    ]),
  );
  const campaigns = new Map(
    entriesOf(definition.campaigns).map(([key, campaign]) => [
      key,
      compileCampaign(key, campaign, context.at('campaigns', key), parts, encounters, strategies),
    ]),
  );
  if (campaigns.size > 0 && definition.turns === 'free')
    context
      .at('campaigns')
      .report('a campaign needs fights that can be won. Remove `turns: free`', 'key');
  const { stats, slipChecks } = context.words;
  requireVitalsRead(context);
  const keys: Keys = {
    stats: [...stats.keys()],
    pools: pools.map(({ key }) => key),
    variables: [...context.words.variables.keys()],
    traits: {},
    origins: {},
    actions: {},
  };
  // Frozen, so that a proxy such as Vue's `reactive` leaves it alone.
  const ruleset: Ruleset = Object.freeze({
    name: definition.name ?? 'Untitled',
    description: definition.description ?? null,
    definition,
    layout: layoutOf(keys, parts),
    keys,
    stats: labelStats(definition, context),
    pools,
    declaredPools: pools.slice(MANA + 1),
    variables: Object.values(definition.variables ?? {}).map((start) => Number(start) + 0),
    healing: compileHealing(definition, context),
    catching: compileCatching(definition, context),
    bounds: compileBounds(definition, context),
    targetWeight: context
      .at('targetWeight')
      .optionalAmount(
        definition.targetWeight,
        scopeOf('`targetWeight`', ['user'], { chance: false }),
        {},
      ),
    everyone,
    summonable: [...context.words.summonable],
    statIndexes: stats,
    damageTypes,
    arithmetic: context.words.arithmetic,
    payHealth: definition.withoutMana === 'payHealth',
    turns: compileTurns(definition, context.at('turns')),
    actions: parts.actions,
    actionsByKey,
    items,
    wares: parts.wares,
    waresCounted: context.words.waresCounted,
    currency: parts.currency,
    slots: parts.slots,
    traits: parts.traits,
    traitsByKey,
    origins: parts.origins,
    strategies,
    encounters,
    campaigns,
    portraits: parts.portraits,
    speakers: parts.speakers,
    hooks: parts.traits.reduce((all, { hooks }) => all | hooks, context.words.needs.hooks),
    nobody: nobodyWith(stats.size + maximums.length, pools.length),
  });
  return { ruleset, slipChecks };
}

/** For the definitions that ship with the engine, and those that have compiled before. */
export function buildTrusted(definition: RulesDefinition): Ruleset {
  const diagnostics: Diagnostic[] = [];
  const { ruleset } = buildRuleset(definition, diagnostics);
  if (diagnostics.length === 0) return ruleset;
  throw new Error(
    diagnostics.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'),
  );
}
