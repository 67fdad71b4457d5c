import { buildTrusted } from '../compiler/build.js';
import type { Ruleset } from '../model/ruleset.js';
import type { RulesDefinition } from '../format/definition.js';
import { adventure, battle, heroes, quest } from './from-yaml.js';

export const BUILT_IN: ReadonlyMap<string, RulesDefinition> = new Map(
  Object.entries({ heroes, battle, adventure, quest }),
);

const compiled = new Map<RulesDefinition, Ruleset>();

function compiledOnce(definition: RulesDefinition): Ruleset {
  if (!compiled.has(definition)) compiled.set(definition, buildTrusted(definition));
  return compiled.get(definition)!;
}

/** The built-in rulesets. Each is compiled when it is first read. */
export const rulesets = {
  get heroes(): Ruleset {
    return compiledOnce(heroes);
  },
  get battle(): Ruleset {
    return compiledOnce(battle);
  },
  get adventure(): Ruleset {
    return compiledOnce(adventure);
  },
  get quest(): Ruleset {
    return compiledOnce(quest);
  },
};
