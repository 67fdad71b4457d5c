import { debuglog } from 'node:util';
import { Command, CommanderError } from 'commander';
import { messageOf } from '@turnwright/game-core/internal/text';
import manifest from '../package.json' with { type: 'json' };
import { addAuthoringCommands } from './commands/authoring.js';
import { addClassicCommands } from './commands/classic.js';
import { addLabCommands } from './commands/lab.js';
import { addPlayingCommands } from './commands/playing.js';
import { addServeCommand } from './commands/serve.js';
import { InputError } from './shared/errors.js';
import { examples, refuseRepeats } from './shared/options.js';
import { print, say } from './shared/output.js';

const WRONG_USAGE = 2;

function createProgram(): Command {
  const program = new Command('turnwright')
    .description('Write the rules of a turn-based RPG once, then play, serve and balance them.')
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride()
    .configureOutput({ writeOut: print })
    .addHelpText('after', examples('play', 'run fight.txt', 'help run'));
  // In the order of `--help`. Each declares its flags, and imports its real work only when it runs.
  addPlayingCommands(program);
  addAuthoringCommands(program);
  addClassicCommands(program);
  addLabCommands(program);
  addServeCommand(program);
  refuseRepeats(program);
  return program;
}

/** Says why the command cannot go on, and sets the exit code. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  process.exitCode = 1;
  if (error instanceof InputError) return say(error.message);
  say(
    `turnwright: could not go on (${messageOf(error)}). To see where, run it again with NODE_DEBUG=turnwright`,
  );
  debuglog('turnwright')('%o', error);
}

export async function runProgram(argv: readonly string[]): Promise<void> {
  await createProgram().parseAsync(argv).catch(reportFailure);
}
