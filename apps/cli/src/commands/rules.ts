import type { Command } from 'commander';
import { DEFAULT_RULES, examples } from '../shared/options.js';

export function addRules(program: Command): void {
  program
    .command('rules')
    .summary('print a ruleset as YAML')
    .description('Print a ruleset as YAML, with all that it extends merged in.')
    .argument('[name]', 'adventure, quest, heroes, battle, or a rules file', DEFAULT_RULES)
    .addHelpText('after', examples('rules heroes', 'rules > my-adventure.yaml'))
    .action(async (name: string) => {
      const { printRules } = await import('../authoring/rules.js');
      printRules(name);
    });
}
