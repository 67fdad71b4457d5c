import type { Command } from 'commander';
import { withLabFlags, type LabFlags } from '../lab/flags.js';
import { examples } from '../shared/options.js';

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('show what a rules change does to every encounter')
    .argument('<old>', 'a rules file or a built-in name')
    .argument('<new>', 'the same; --set changes this one only');
  withLabFlags(command)
    .addHelpText(
      'after',
      examples(
        'compare adventure house-rules.yaml',
        'compare adventure adventure --set stats.critChance=0.2',
      ),
    )
    .action(async (before: string, after: string, flags: LabFlags) =>
      (await import('../lab/compare.js')).compare(before, after, flags),
    );
}
