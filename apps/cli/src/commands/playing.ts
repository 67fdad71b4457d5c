import { Option, type Command } from 'commander';
import type { PlayFlags } from '../play/play.js';
import type { ReplayFlags } from '../play/replay.js';
import { examples, levelOption, rulesOption } from '../shared/options.js';

const languageOption = (): Option =>
  new Option(
    '--language <tag>',
    "one of the game's, such as it (default: the system's, or else the game's own)",
  );

export function addPlayingCommands(program: Command): void {
  program
    .command('play')
    .summary('play a campaign or an encounter in the terminal')
    .description(
      'Play a campaign or an encounter with the arrow keys, against bots. ' +
        'When stdin is not a terminal, each of its lines is a move.',
    )
    .argument('[encounter]', 'or a campaign; without it, you choose from a list')
    .addOption(rulesOption())
    .option('--team <team>', 'the team that you play (default: the first)')
    .addOption(levelOption().conflicts('continue'))
    .option('--bot <name>', 'how the other teams play (default: tactics)')
    .option('--seed <seed>', 'the same seed and moves give the same game (default: random)')
    .addOption(languageOption())
    .option('--save <file>', 'keep the game in this file, and resume it if the file exists')
    .addOption(
      new Option('--continue', 'go on with the unfinished game that was kept last').conflicts(
        'save',
      ),
    )
    .addHelpText(
      'after',
      examples(
        'play',
        'play --continue',
        'play quest --save annalyn.json',
        'play --rules rules.yaml',
      ),
    )
    .action(async (encounter: string | undefined, flags: PlayFlags) =>
      (await import('../play/play.js')).play(encounter, flags),
    );

  program
    .command('replay')
    .description('tell the story of a saved game')
    .argument('<file>', 'written by play --save')
    .option('--explain', "show each hit's damage steps")
    .addOption(languageOption().conflicts('json'))
    .option('--json', 'print the events as JSON')
    .addHelpText('after', examples('replay annalyn.json --explain'))
    .action(async (file: string, flags: ReplayFlags) =>
      (await import('../play/replay.js')).replay(file, flags),
    );
}
