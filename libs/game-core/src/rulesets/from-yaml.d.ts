// scripts/build-rulesets.js writes from-yaml.js, which git ignores, from the package's rulesets/.
import type { RulesDefinition } from '../format/definition.js';

export const heroes: RulesDefinition;
export const battle: RulesDefinition;
export const adventure: RulesDefinition;
export const quest: RulesDefinition;
