import type { Command } from 'commander';
import { examples } from '../shared/options.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .summary('write a starter rules file')
    .description('Write a short rules file that is ready to play. It never overwrites a file.')
    .argument('[file]', 'where to write it', 'rules.yaml')
    .addHelpText('after', examples('init my-game.yaml'))
    .action(async (file: string) => {
      const { init } = await import('../authoring/init.js');
      init(file);
    });
}
