import type { Command } from 'commander';
import { parseRate, parseVary, withLabFlags } from '../lab/flags.js';
import type { TuneFlags } from '../lab/tune.js';
import { examples, rulesOption } from '../shared/options.js';

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('find the value that gives a win rate')
    .argument('<encounter>')
    .addOption(rulesOption())
    .requiredOption(
      '--vary <path=low..high>',
      'whole values when both ends are written whole',
      parseVary,
    )
    .option('--team <team>', 'whose win rate; the default is the first')
    .option(
      '--win-rate <rate>',
      'the target, as 0.7 or 70%; the default is the middle of `expect`, else 50%',
      parseRate,
    )
    .option('--write', 'put the value into the rules file, and change nothing else');
  withLabFlags(command)
    .addHelpText(
      'after',
      examples(
        'tune bridge --rules rules.yaml --vary constants.ogreHealth=200..600 --win-rate 70% --write',
      ),
    )
    .action(async (encounter: string, flags: TuneFlags) =>
      (await import('../lab/tune.js')).tune(encounter, flags),
    );
}
