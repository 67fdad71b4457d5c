import type { Command } from 'commander';
import type { ExportFlags } from '../authoring/export.js';
import { examples, rulesOption } from '../shared/options.js';

export function addExport(program: Command): void {
  program
    .command('export')
    .summary('write a game as one web page')
    .description(
      'Write one page that holds a game. It plays from disk or any static host, with no server.',
    )
    .showHelpAfterError('Name the file as in: export --rules rules.yaml. Add --help for more.')
    .addOption(rulesOption())
    .option('--out <file>', 'where to write it; an earlier export is replaced', 'game.html')
    .option('--id <text>', "keeps players' saved games when the rules' name changes")
    .addHelpText('after', examples('export --rules quest --out quest.html'))
    .action(async (flags: ExportFlags) => {
      const { exportGame } = await import('../authoring/export.js');
      exportGame(flags);
    });
}
