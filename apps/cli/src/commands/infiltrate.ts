import type { Command } from 'commander';
import type { InfiltrateFlags } from '../classic/infiltrate.js';
import { examples } from '../shared/options.js';

export function addInfiltrate(program: Command): void {
  program
    .command('infiltrate')
    .summary('say what Annalyn can do at the camp')
    .description(
      'Say what Annalyn can do at the camp, and why. Everyone sleeps unless a flag wakes them.',
    )
    .option('--knight-awake', 'the knight is awake')
    .option('--archer-awake', 'the archer is awake')
    .option('--prisoner-awake', 'the prisoner is awake')
    .option('--dog', 'her dog is with her')
    .option('--json', 'print the four answers as JSON')
    .addHelpText('after', examples('infiltrate --knight-awake --dog'))
    .action(async (flags: InfiltrateFlags) => {
      const { infiltrate } = await import('../classic/infiltrate.js');
      infiltrate(flags);
    });
}
