import type { RulesDefinition } from '@turnwright/game-core';

// The parts of a rules file, as types.

type Entry<Section extends keyof RulesDefinition> =
  NonNullable<RulesDefinition[Section]> extends Record<string, infer Value> ? Value : never;

export type Action = Entry<'actions'>;
export type Item = Entry<'items'>;
export type Effect = Action['effects'][number];
export type Trait = Entry<'styles'>;
export type Class = Entry<'classes'>;
export type Gear = Entry<'gear'>;
export type Condition = Entry<'conditions'>;
export type Encounter = Entry<'encounters'>;
export type Member = Encounter['teams'][string][number];
export type Formula = number | string;
