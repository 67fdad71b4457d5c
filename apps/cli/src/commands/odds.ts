import type { Command } from 'commander';
import { setOption } from '../lab/flags.js';
import type { OddsFlags } from '../lab/odds.js';
import { examples, rulesOption } from '../shared/options.js';

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description("show one action's exact outcomes at the start of an encounter")
    .argument('<encounter>')
    .addOption(rulesOption())
    .addOption(setOption())
    .option('--actor <id>', 'an id or a name; the default is the first member')
    .option('--action <key>', 'the default is the first that the actor can use')
    .option('--target <id>', 'whose damage to count; the default is the first that it can reach')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('odds lesson --actor rolf --action shieldBash --target orc'))
    .action(async (encounter: string, flags: OddsFlags) =>
      (await import('../lab/odds.js')).printOdds(encounter, flags),
    );
}
