import { Option, type Command } from 'commander';
import type { RunFlags } from '../classic/run.js';
import { examples } from '../shared/options.js';

export function addRun(program: Command): void {
  program
    .command('run')
    .summary('run a script of the pipe or the colon protocol')
    .description(
      'Run a script of the pipe or the colon protocol, answering each line as it arrives. ' +
        'A bad command is reported and skipped, and makes the exit code 1.',
    )
    .argument('[file]', 'the script; without it, or with -, stdin')
    .addOption(
      new Option('--protocol <name>', 'in place of detecting it').choices(['pipe', 'colon']),
    )
    .option('--stop-at-blank', 'end the script at its first blank line')
    .option('--json', 'print the output, the errors and the characters as JSON')
    .addHelpText('after', examples('run examples/scripts/pipe-basic.in', 'run --json < fight.txt'))
    .action(async (file: string | undefined, flags: RunFlags) => {
      const { run } = await import('../classic/run.js');
      await run(file === '-' ? undefined : file, flags);
    });
}
