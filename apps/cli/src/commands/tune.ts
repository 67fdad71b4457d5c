import type { Command } from 'commander';
import { parseRate, parseVary, withLabFlags } from '../lab/flags.js';
import type { TuneFlags } from '../lab/tune.js';
import { examples, repeatable, rulesOption } from '../shared/options.js';

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('find the values that give a win rate, or at which every `expect` holds')
    .argument('[encounter]', 'or a campaign; every `expect` in the file when none is named')
    .addOption(rulesOption())
    .requiredOption(
      '--vary <path=low..high>',
      'whole values when both ends are written whole, but for 0..1; repeatable',
      repeatable(
        (text) => [parseVary(text)],
        ({ path }) => path,
      ),
    )
    .option('--team <team>', 'whose win rate; the default is the first')
    .option(
      '--win-rate <rate>',
      'the target, as 0.7 or 70%; the default is the middle of `expect`, else 50%',
      parseRate,
    )
    .option('--write', 'put the values into the rules file or its sheets, and change nothing else');
  withLabFlags(command)
    .addHelpText(
      'after',
      examples(
        'tune bridge --rules rules.yaml --vary constants.ogreHealth=200..600 --win-rate 70% --write',
        'tune --rules rules.yaml --vary constants.ogreHealth=200..600 --vary constants.wolves=1..6',
      ),
    )
    .action(async (encounter: string | undefined, flags: TuneFlags) =>
      (await import('../lab/tune.js')).tune(encounter, flags),
    );
}
