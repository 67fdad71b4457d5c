import { Option, type Command } from 'commander';
import { withLabFlags, type LabFlags } from '../lab/flags.js';
import { examples } from '../shared/options.js';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('validate a rules file, then test every `expect` in it')
    .argument('<file>', 'a rules file or a built-in name')
    .argument('[encounter...]', 'test only these')
    .showHelpAfterError('The file needs no flag: check rules.yaml. Add --help for more.')
    // Every check is strict. Scripts that ask for it are not refused.
    .addOption(new Option('--strict').hideHelp());
  withLabFlags(command)
    .addHelpText('after', examples('check rules.yaml'))
    .action(async (file: string, encounters: string[], flags: LabFlags) =>
      (await import('../lab/check.js')).check(file, encounters, flags),
    );
}
