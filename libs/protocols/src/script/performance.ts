import { runColonCommand, summarise } from '../colon/run.js';
import { runPipeCommand } from '../pipe/run.js';
import { ScriptReader } from './reader.js';
import type { Stage } from './stage.js';
import type { Protocol, Script, ScriptError, ScriptOptions } from './types.js';

export interface RunnerOptions extends ScriptOptions {
  /** Gets whole lines, by the end of the `write` that completed their command. */
  readonly onOutput: (text: string) => void;
  /** Gets each of the first 100 errors, after the output that came before it. */
  readonly onError?: (error: ScriptError) => void;
}

/** One script being played on a stage, which is set once the protocol is known. */
export class Performance {
  readonly reader: ScriptReader;
  stage: Stage | null = null;

  constructor(
    private readonly options: RunnerOptions,
    private readonly setStage: (protocol: Protocol) => Stage,
  ) {
    this.reader = new ScriptReader(
      {
        pipe: (command) => runPipeCommand(this.stageFor('pipe'), command),
        colon: (command) => runColonCommand(this.stageFor('colon'), command),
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
    if (protocol === 'colon' && commandCount > 0) summarise(this.stageFor(protocol));
    this.flush();
  }

  private stageFor(protocol: Protocol): Stage {
    return (this.stage ??= this.setStage(protocol));
  }

  private flush(): void {
    if (!this.stage?.output) return;
    const { output } = this.stage;
    this.stage.output = '';
    this.options.onOutput(output);
  }
}
