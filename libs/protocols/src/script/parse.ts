import type { ColonCommand } from '../colon/parse.js';
import type { PipeCommand } from '../pipe/parse.js';
import { ScriptReader, type CommandHandler } from './reader.js';
import type { Protocol, Script, ScriptError } from './types.js';

/** A script's commands, and its mistakes of form. */
export interface ParsedScript<Command> {
  readonly commands: Command[];
  /** The first 100 mistakes of form. Only running a script finds an unknown name or class. */
  readonly errors: ScriptError[];
  readonly errorCount: number;
}

function parse<Command>(script: Script, protocol: Protocol): ParsedScript<Command> {
  const commands: Command[] = [];
  const errors: ScriptError[] = [];
  const handler: CommandHandler = {
    [protocol]: (command: Command) => commands.push(command),
    error: (error) => errors.push(error),
  };
  const { errorCount } = new ScriptReader(handler, { protocol }).write(script).end();
  return { commands, errors, errorCount };
}

/** Reads a script of the pipe protocol, without running it. */
export function parsePipe(script: Script): ParsedScript<PipeCommand> {
  return parse(script, 'pipe');
}

/** Reads a script of the colon protocol, without running it. */
export function parseColon(script: Script): ParsedScript<ColonCommand> {
  return parse(script, 'colon');
}
