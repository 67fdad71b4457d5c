import { Option, type Command } from 'commander';
import { parseAxis, withLabFlags } from '../lab/flags.js';
import type { SimulateFlags } from '../lab/simulate.js';
import { examples, repeatable, rulesOption } from '../shared/options.js';

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('play encounters or campaigns many times, and report who wins and why')
    .argument('[encounter...]', 'or campaigns; all when none is named')
    .addOption(rulesOption());
  withLabFlags(command)
    .option(
      '--sweep <path=low..high[:step]>',
      'vary a number, or with PATH=A,B,C any value; give it twice for a grid',
      repeatable(
        (text) => [parseAxis(text)],
        ({ path }) => path,
      ),
    )
    .addOption(
      new Option(
        '--ablate',
        'measure what each action, piece of gear and style is worth',
      ).conflicts('sweep'),
    )
    .addOption(
      new Option('--parties <class,class...>', "rank every mix of these classes in a team's places")
        .argParser(repeatable((text) => text.split(',').map((key) => key.trim())))
        .conflicts(['sweep', 'ablate', 'table', 'watch']),
    )
    .option(
      '--team <team>',
      'whose win rate a sweep, an ablation or --parties shows; the default is the first',
    )
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .addOption(
      new Option('--table <name>', 'which table --csv prints')
        .choices(['teams', 'characters', 'actions', 'rounds', 'fights'])
        .implies({ csv: true })
        .conflicts(['sweep', 'ablate', 'json']),
    )
    .addOption(
      new Option('--watch <seed>', 'show one battle, by the seed that a report gives').conflicts([
        'sweep',
        'ablate',
        'csv',
        'table',
      ]),
    )
    .addHelpText(
      'after',
      examples(
        'simulate dragon',
        'simulate cave --bot heroes=search --battles 200',
        'simulate lesson --sweep encounters.lesson.teams.monsters.orc.level=1..5',
        'simulate quest --battles 1000',
        'simulate crypt --ablate',
        'simulate cave --parties warrior,mage,rogue,archer --battles 1000',
      ),
    )
    .action(async (encounters: string[], flags: SimulateFlags) => {
      if ((flags.sweep?.length ?? 0) > 2)
        command.error('error: --sweep may be given once for a curve, or twice for a grid');
      await (await import('../lab/simulate.js')).simulate(encounters, flags);
    });
}
