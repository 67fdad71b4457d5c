import { requireThat } from '@turnwright/game-core/internal/text';
import { parseColonCommand, type ColonCommand } from '../colon/parse.js';
import { parsePipeCommand, type PipeCommand } from '../pipe/parse.js';
import { ScriptDecoder } from './decoder.js';
import { BadCommand } from './bad-command.js';
import { CommandSplitter, LONGEST_COMMAND, type CommandSink } from './splitter.js';
import type { Protocol, Script, ScriptError, ScriptOptions } from './types.js';
import { detectProtocol, unknownVerb } from './verbs.js';

const MOST_ERRORS = 100;

/** Takes the commands as they are read. It may throw a `BadCommand` to turn one down. */
export interface CommandHandler {
  pipe?(command: PipeCommand): void;
  colon?(command: ColonCommand): void;
  /** Hears of the first 100 errors only. */
  error(error: ScriptError): void;
}

const isTooLong = (text: string): boolean =>
  text.length > LONGEST_COMMAND && [...text].length > LONGEST_COMMAND;

/** From pieces of a script to its commands and errors, in order. */
export class ScriptReader implements CommandSink {
  protocol: Protocol | null;
  commandCount = 0;
  errorCount = 0;
  stopped = false;
  private readonly stopAtBlank: boolean;
  private readonly decoder = new ScriptDecoder();
  private readonly splitter = new CommandSplitter(this);

  constructor(
    private readonly handler: CommandHandler,
    { protocol = null, stopAtBlank = false }: ScriptOptions = {},
  ) {
    const known = protocol === null || protocol === 'pipe' || protocol === 'colon';
    requireThat(known, 'protocol', "'pipe' or 'colon'", protocol);
    this.protocol = protocol;
    this.stopAtBlank = stopAtBlank;
  }

  write(piece: Script): this {
    const isScript = typeof piece === 'string' || ArrayBuffer.isView(piece);
    requireThat(isScript, 'script', 'text or bytes', piece);
    if (!this.stopped) this.splitter.write(this.decoder.write(piece));
    return this;
  }

  end(): this {
    this.splitter.write(this.decoder.end());
    this.splitter.end();
    this.stopped = true;
    return this;
  }

  /** Until the protocol is known, a comma separates unless the command looks like a pipe one. */
  endsAtComma(text: string): boolean {
    if (this.protocol !== null) return this.protocol === 'colon';
    const detected = detectProtocol(text);
    return detected === null ? !text.includes('|') : detected === 'colon';
  }

  blankLine(): void {
    this.stopped ||= this.stopAtBlank;
  }

  command(text: string, line: number, column: number): void {
    if (this.stopped) return;
    this.commandCount++;
    this.protocol ??= detectProtocol(text);
    try {
      if (isTooLong(text)) throw this.tooLong(column);
      if (!this.dispatch(text, line, column)) throw this.unknown(text, column);
    } catch (thrown) {
      if (!(thrown instanceof BadCommand)) throw thrown;
      if (++this.errorCount > MOST_ERRORS) return;
      this.handler.error({ line, column: thrown.column, message: thrown.explain() });
    }
  }

  private tooLong(column: number): BadCommand {
    const mend = 'Check that a separator is not missing';
    return new BadCommand(
      column,
      () => `a command may have ${LONGEST_COMMAND} characters. ${mend}`,
    );
  }

  private unknown(text: string, column: number): BadCommand {
    return new BadCommand(column, () => unknownVerb(text, this.protocol));
  }

  /** False when the verb is unknown. */
  private dispatch(text: string, line: number, column: number): boolean {
    if (this.protocol === 'colon') {
      const command = parseColonCommand(text, line, column);
      if (command) this.handler.colon?.(command);
      return command !== null;
    }
    const command = this.protocol && parsePipeCommand(text, line, column);
    if (command) this.handler.pipe?.(command);
    return command !== null;
  }
}
