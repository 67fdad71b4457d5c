import type { Command } from 'commander';
import type { ExportFlags } from '../authoring/export.js';
import type { ImportFlags } from '../authoring/import.js';
import type { TranslateFlags } from '../authoring/translate.js';
import { DEFAULT_RULES, examples, rulesOption } from '../shared/options.js';

export function addAuthoringCommands(program: Command): void {
  program
    .command('init')
    .summary('write a starter rules file')
    .description('Write a short rules file that is ready to play. It never overwrites a file.')
    .argument('[file]', 'where to write it', 'rules.yaml')
    .addHelpText('after', examples('init my-game.yaml'))
    .action(async (file: string) => (await import('../authoring/init.js')).init(file));

  program
    .command('import')
    .summary('write rules for an RPG Maker project or a sheet')
    .description(
      'Write rules for a project of RPG Maker MV or MZ, or a starter that reads a sheet of characters. It lists all that it left out.',
    )
    .argument('<source>', "a project's folder or its data, or a .csv or .xlsx file")
    .option(
      '--out <file>',
      'where to write it; an earlier import is replaced, unless it was edited',
      'rules.yaml',
    )
    .option('--sheet <tab>', "a workbook's tab; the default is the one with most numbers")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('import MyGame --out rules.yaml', 'import bestiary.xlsx'))
    .action(async (source: string, flags: ImportFlags) =>
      (await import('../authoring/import.js')).importGame(source, flags),
    );

  program
    .command('rules')
    .summary('print a ruleset as YAML')
    .description('Print a ruleset as YAML, with all that it extends merged in.')
    .argument('[name]', 'adventure, quest, heroes, battle, or a rules file', DEFAULT_RULES)
    .addHelpText('after', examples('rules heroes', 'rules > my-adventure.yaml'))
    .action(async (name: string) => (await import('../authoring/rules.js')).printRules(name));

  program
    .command('translate')
    .summary('write a file in which to translate a game')
    .description(
      "Write the game's texts into a file for a translator, or add those that it lacks. Nothing in it is changed or removed.",
    )
    .argument('<language>', "a language's code, such as it or pt-BR")
    .addOption(rulesOption())
    .option(
      '--out <file>',
      'where to write it; the default is the one that the rules name, or LANGUAGE.yaml',
    )
    .option('--messages', "list Turnwright's own messages too, to reword them")
    .addHelpText('after', examples('translate it --rules rules.yaml'))
    .action(async (language: string, flags: TranslateFlags) =>
      (await import('../authoring/translate.js')).translate(language, flags),
    );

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
    .action(async (flags: ExportFlags) =>
      (await import('../authoring/export.js')).exportGame(flags),
    );
}
