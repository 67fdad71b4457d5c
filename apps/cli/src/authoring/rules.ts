import { rulesetToYaml } from '@turnwright/game-core/yaml';
import { print } from '../shared/output.js';
import { openRules } from '../shared/rules.js';

export function printRules(nameOrFile: string): void {
  print(rulesetToYaml(openRules(nameOrFile).ruleset));
}
