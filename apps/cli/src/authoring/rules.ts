import { loadRuleset, rulesetToYaml } from '@turnwright/game-core/yaml';
import { FileError } from '../shared/files.js';
import { print } from '../shared/output.js';
import { openRules } from '../shared/rules.js';

export function printRules(nameOrFile: string): void {
  const text = rulesetToYaml(openRules(nameOrFile).ruleset);
  // Many files and sheets, each within its limit, can add up to more than one file may hold.
  const again = loadRuleset(text);
  if (again.ok) return print(text);
  const problem = `as one file these rules would not load, so keep them as they are: ${again.problems[0]!.message}`;
  throw new FileError(nameOrFile, problem);
}
