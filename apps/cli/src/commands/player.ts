import type { Command } from 'commander';
import type { PlayerFlags } from '../classic/player.js';
import { examples, wholeNumber } from '../shared/options.js';

const work = (): Promise<typeof import('../classic/player.js')> => import('../classic/player.js');

function subcommand(parent: Command, name: string, description: string, example: string): Command {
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

export function addPlayer(program: Command): void {
  const castExample = '--level 18 --health 123 --mana 30 --cost 14';
  const player = program
    .command('player')
    .description('introduce a player, revive one, or cast a spell')
    .addHelpText('after', examples(`player cast ${castExample}`));
  subcommand(player, 'introduce', 'say who the player is', '--name Merlin').action(
    async (flags: PlayerFlags) => (await work()).printIntroduction(flags),
  );
  subcommand(player, 'revive', 'bring back a player at 0 health', '--level 10 --health 0').action(
    async (flags: PlayerFlags) => (await work()).printRevival(flags),
  );
  subcommand(player, 'cast', 'cast a spell that deals twice its cost', castExample)
    .requiredOption('--cost <n>', "the spell's cost in mana", wholeNumber())
    .action(async (flags: PlayerFlags & { cost: number }) => (await work()).printSpell(flags));
}
