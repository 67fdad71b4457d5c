import { rulesetToYaml } from '@turnwright/game-core/yaml';
import { openRules } from '../shared/rules.js';

export function printRules(nameOrFile: string): void {
  process.stdout.write(rulesetToYaml(openRules(nameOrFile)));
}
