import type { RulesDefinition } from '../format/definition.js';
import type { TraitDefinition } from '../format/traits.js';
import { compileAction } from './actions.js';
import { entriesOf, type Context } from './context.js';
import type {
  Action,
  Origin,
  Pool,
  Ruleset,
  StatFormula,
  Trait,
  TraitKind,
  Ware,
} from '../model/ruleset.js';
import type { StatSheet } from './stats.js';
import { compileTrait } from './traits.js';
import { type Label } from '../model/ruleset.js';

/** The lists that the top level starts and each encounter adds to. */
export interface Parts {
  readonly speakers: ReadonlyMap<string, Label>;
  readonly portraits: Map<string, string>;
  readonly actions: Action[];
  readonly traits: Trait[];
  readonly origins: Origin[];
  /** By class. */
  readonly sheets: StatSheet[];
  readonly pools: readonly Pool[];
  readonly slots: Ruleset['slots'];
  /** Filled once the items and gear are compiled. */
  readonly wares: Map<string, Ware>;
  readonly currency: Pool | null;
  readonly poolMaximums: readonly StatFormula[];
}

const SECTIONS = {
  class: 'classes',
  talent: 'talents',
  gear: 'gear',
  style: 'styles',
  condition: 'conditions',
} as const;

export function addTraits(
  parts: Parts,
  kind: TraitKind,
  traits: Readonly<Record<string, TraitDefinition>> | undefined,
  context: Context,
): Map<string, Trait> {
  const compiled = new Map(
    entriesOf(traits).map(([key, trait]) => [
      key,
      compileTrait(
        kind,
        key,
        context.words.indexes[kind].get(key)!,
        trait,
        context.at(SECTIONS[kind], key),
      ),
    ]),
  );
  for (const trait of compiled.values()) parts.traits.push(trait);
  return compiled;
}

export function addEveryone(
  parts: Parts,
  everyone: TraitDefinition | undefined,
  context: Context,
): Trait | null {
  if (!everyone) return null;
  const trait = compileTrait(
    'class',
    'everyone',
    parts.traits.length,
    everyone,
    context.at('everyone'),
  );
  parts.traits.push(trait);
  return trait;
}

export function addActions(
  parts: Parts,
  actions: RulesDefinition['actions'],
  context: Context,
): Map<string, Action> {
  const compiled = new Map(
    entriesOf(actions).map(([key, action]) => [
      key,
      compileAction(key, action, context.at('actions', key)),
    ]),
  );
  for (const action of compiled.values()) parts.actions.push(action);
  return compiled;
}
