import { runColonCommand, summarise } from '../colon/run.js';
import { runPipeCommand } from '../pipe/run.js';
import { ScriptReader } from './reader.js';
import type { ScriptedGame } from './scripted-game.js';
import type { Protocol, Script, ScriptError, ScriptOptions } from './types.js';

/** Where a `ScriptRunner` sends its output and errors. */
export interface RunnerOptions extends ScriptOptions {
  /** Gets whole lines, by the end of the `write` that completed their command. */
  readonly onOutput: (text: string) => void;
  /** Gets each of the first 100 errors, after the output that came before it. */
  readonly onError?: (error: ScriptError) => void;
}

/** Reads one script and runs its commands, on a game that starts once the protocol is known. */
export class Interpreter {
  readonly reader: ScriptReader;
  game: ScriptedGame | null = null;

  constructor(
    private readonly options: RunnerOptions,
    private readonly startGame: (protocol: Protocol) => ScriptedGame,
  ) {
    this.reader = new ScriptReader(
      {
        pipe: (command) => runPipeCommand(this.gameFor('pipe'), command),
        colon: (command) => runColonCommand(this.gameFor('colon'), command),
        error: (error) => {
          this.flush();
          options.onError?.(error);
        },
      },
      options,
    );
  }

  write(piece: Script): void {
    this.reader.write(piece);
    this.flush();
  }

  end(): void {
    const { protocol, commandCount } = this.reader.end();
    if (protocol === 'colon' && commandCount > 0) summarise(this.gameFor(protocol));
    this.flush();
  }

  private gameFor(protocol: Protocol): ScriptedGame {
    return (this.game ??= this.startGame(protocol));
  }

  private flush(): void {
    if (!this.game?.output) return;
    const { output } = this.game;
    this.game.output = '';
    this.options.onOutput(output);
  }
}
