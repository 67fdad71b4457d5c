import { Option, type Command } from 'commander';
import {
  parseAxis,
  parseRate,
  parseVary,
  setOption,
  withLabFlags,
  withRunFlags,
  type LabFlags,
} from '../lab/flags.js';
import type { OddsFlags } from '../lab/odds.js';
import type { ReportFlags } from '../lab/report.js';
import type { SimulateFlags } from '../lab/simulate-flags.js';
import type { Levelling } from '../lab/run-options.js';
import type { TuneFlags } from '../lab/tune.js';
import { examples, levelOption, repeatable, rulesOption } from '../shared/options.js';

const STUDIES = ['sweep', 'ablate', 'parties'];

const commaList = repeatable((text) => text.split(',').map((key) => key.trim()));

export function addLabCommands(program: Command): void {
  const check = program
    .command('check')
    .description('validate a rules file, then test every `expect` in it')
    .argument('<file>', 'a rules file or a built-in name')
    .argument('[encounter...]', 'test only these')
    .showHelpAfterError('The file needs no flag: check rules.yaml. Add --help for more.')
    // Every check is strict. Scripts that ask for it are not refused.
    .addOption(new Option('--strict').hideHelp());
  withLabFlags(check)
    .addHelpText('after', examples('check rules.yaml'))
    .action(async (file: string, encounters: string[], flags: LabFlags) =>
      (await import('../lab/check.js')).check(file, encounters, flags),
    );

  const simulate = program
    .command('simulate')
    .description('play encounters or campaigns many times, and report who wins and why')
    .argument('[encounter...]', 'or campaigns; all when none is named')
    .addOption(rulesOption());
  withLabFlags(simulate)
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
        "measure what each action, item, talent, piece of gear, style or campaign's option is worth",
      ).conflicts('sweep'),
    )
    .addOption(
      new Option(
        '--only <key,kind...>',
        'ablate only these things, or kinds of thing such as talent',
      )
        .argParser(commaList)
        .implies({ ablate: true })
        .conflicts(['sweep', 'parties', 'fairLevel', 'table', 'watch']),
    )
    .addOption(
      new Option('--parties <class,class...>', "rank every mix of these classes in a team's places")
        .argParser(commaList)
        .conflicts(['sweep', 'ablate', 'table', 'watch']),
    )
    .addOption(
      new Option(
        '--fair-level <rate>',
        "find each fight's lowest level at which a team wins this often, such as 70%",
      )
        .argParser(parseRate)
        .conflicts([...STUDIES, 'level', 'table', 'watch']),
    )
    .addOption(
      new Option(
        '--party <file>',
        "an exported hero or a list of members, in place of a team's; repeatable",
      )
        .argParser(repeatable((text) => [text]))
        .conflicts([...STUDIES, 'fairLevel', 'level']),
    )
    .addOption(
      new Option('--from <file>', 'go on from a saved game, under the rules in it').conflicts([
        ...STUDIES,
        'fairLevel',
        'level',
        'party',
        'rules',
        'set',
      ]),
    )
    .addOption(levelOption())
    .option(
      '--team <team>',
      'whose level or party is set, and whose win rate a sweep, an ablation or --parties shows; the default is the first',
    )
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .addOption(
      new Option('--table <name>', 'which table --csv prints')
        .choices(['teams', 'characters', 'actions', 'rounds', 'fights', 'choices'])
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
        'simulate --fair-level 70%',
        'simulate crypt --ablate',
        'simulate cave --parties warrior,mage,rogue,archer --battles 1000',
      ),
    )
    .action(async (encounters: string[], flags: SimulateFlags) => {
      if ((flags.sweep?.length ?? 0) > 2)
        simulate.error('error: --sweep may be given once for a curve, or twice for a grid');
      await (await import('../lab/simulate.js')).simulate(encounters, flags);
    });

  const report = program
    .command('report')
    .description('write one page on the balance of a whole game, to send to a colleague')
    .addOption(rulesOption())
    .option('--out <file>', 'the page to write', 'report.html')
    .option(
      '--fair-level <rate>',
      'the win rate that counts as fair; the default is 70%',
      parseRate,
    )
    .addOption(levelOption())
    .option('--team <team>', "the players' team; the default is the first");
  withRunFlags(report)
    .addHelpText('after', examples('report --rules rules.yaml --out report.html'))
    .action(async (flags: ReportFlags) => (await import('../lab/report.js')).report(flags));

  program
    .command('odds')
    .description("show one action's exact outcomes at the start of an encounter")
    .argument('<encounter>')
    .addOption(rulesOption())
    .addOption(setOption())
    .option('--actor <id>', 'an id or a name; the default is the first member')
    .option('--action <key>', 'the default is the first that the actor can use')
    .option('--target <id>', 'whose damage to count; the default is the first that it can reach')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('odds lesson --actor rolf --action shieldBash --target orc'))
    .action(async (encounter: string, flags: OddsFlags) =>
      (await import('../lab/odds.js')).printOdds(encounter, flags),
    );

  const tune = program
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
    .addOption(levelOption())
    .option('--write', 'put the values into the rules file or its sheets, and change nothing else');
  withLabFlags(tune)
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

  const compare = program
    .command('compare')
    .description('show what a rules change does to every encounter')
    .argument('<old>', 'a rules file or a built-in name')
    .argument('<new>', 'the same; --set changes this one only')
    .addOption(levelOption())
    .option('--team <team>', 'whose level is set; the default is the first');
  withLabFlags(compare)
    .addHelpText(
      'after',
      examples(
        'compare adventure house-rules.yaml',
        'compare adventure adventure --set stats.critChance=0.2',
      ),
    )
    .action(async (before: string, after: string, flags: LabFlags & Levelling) =>
      (await import('../lab/compare.js')).compare(before, after, flags),
    );
}
