import type { Command } from 'commander';
import type { ReplayFlags } from '../play/replay.js';
import { examples } from '../shared/options.js';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('tell the story of a saved game')
    .argument('<file>', 'written by play --save')
    .option('--explain', "show each hit's damage steps")
    .option('--json', 'print the events as JSON')
    .addHelpText('after', examples('replay annalyn.json --explain'))
    .action(async (file: string, flags: ReplayFlags) => {
      const { replay } = await import('../play/replay.js');
      replay(file, flags);
    });
}
