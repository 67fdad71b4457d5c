import { Option, type Command } from 'commander';
import type { InfiltrateFlags } from '../classic/infiltrate.js';
import type { PlayerFlags } from '../classic/player.js';
import type { RunFlags } from '../classic/run.js';
import { examples, wholeNumber } from '../shared/options.js';

const playerRules = (): Promise<typeof import('../classic/player.js')> =>
  import('../classic/player.js');

function playerCommand(
  parent: Command,
  name: string,
  description: string,
  example: string,
): Command {
  return parent
    .command(name)
    .description(description)
    .option('--name <text>', 'leave it out for a player with no name')
    .option('--level <n>', "the player's level", wholeNumber(), 1)
    .option('--health <n>', "the player's health", wholeNumber(), 100)
    .option('--mana <n>', 'leave it out for no mana pool; 0 is an empty one', wholeNumber())
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples(`player ${name} ${example}`));
}

export function addClassicCommands(program: Command): void {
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
    .action(async (file: string | undefined, flags: RunFlags) =>
      (await import('../classic/run.js')).run(file === '-' ? undefined : file, flags),
    );

  const castExample = '--level 18 --health 123 --mana 30 --cost 14';
  const player = program
    .command('player')
    .description('introduce a player, revive one, or cast a spell')
    .addHelpText('after', examples(`player cast ${castExample}`));
  playerCommand(player, 'introduce', 'say who the player is', '--name Merlin').action(
    async (flags: PlayerFlags) => (await playerRules()).printIntroduction(flags),
  );
  playerCommand(
    player,
    'revive',
    'bring back a player at 0 health',
    '--level 10 --health 0',
  ).action(async (flags: PlayerFlags) => (await playerRules()).printRevival(flags));
  playerCommand(player, 'cast', 'cast a spell that deals twice its cost', castExample)
    .requiredOption('--cost <n>', "the spell's cost in mana", wholeNumber())
    .action(async (flags: PlayerFlags & { cost: number }) =>
      (await playerRules()).printSpell(flags),
    );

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
    .action(async (flags: InfiltrateFlags) =>
      (await import('../classic/infiltrate.js')).infiltrate(flags),
    );
}
