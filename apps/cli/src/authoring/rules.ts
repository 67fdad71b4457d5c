import { fileURLToPath } from 'node:url';
import { printable } from '@turnwright/game-core/internal/text';
import { loadRuleset, rulesetToYaml } from '@turnwright/game-core/yaml';
import { FileError } from '../shared/files.js';
import { print } from '../shared/output.js';
import { isBuiltIn, openRules } from '../shared/rules.js';

/** A comment that says where a built-in is written. */
function headingOf(name: string): string {
  if (!isBuiltIn(name)) return '';
  // From the bundle, in apps/cli/dist.
  const file = new URL(`../../../libs/game-core/rulesets/${name}.yaml`, import.meta.url);
  return `# Merged from files with comments, which begin at ${printable(fileURLToPath(file))}\n`;
}

export async function printRules(nameOrFile: string): Promise<void> {
  const text = rulesetToYaml(await openRules(nameOrFile));
  // Many files and sheets, each within its limit, can add up to more than one file may hold.
  const again = loadRuleset(text);
  if (again.ok) return print(headingOf(nameOrFile) + text);
  const problem = `as one file these rules would not load, so keep them as they are: ${again.problems[0]!.message}`;
  throw new FileError(nameOrFile, problem);
}
