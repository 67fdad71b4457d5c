import type { CharacterView } from '@turnwright/game-core';
// `rulesets` from here spares a script the time to load the rules validator.
import {
  emptyState,
  rulesets,
  seedRandom,
  viewCharacter,
} from '@turnwright/game-core/internal/engine';
import { requireThat } from '@turnwright/game-core/internal/text';
import { PROTOCOLS } from '../protocols.js';
import { Interpreter, type RunnerOptions } from './interpreter.js';
import { ScriptedGame } from './scripted-game.js';
import type { Protocol, Script } from './types.js';

export type { RunnerOptions };

function emptyGame(protocol: Protocol): ScriptedGame {
  const { ruleset, printEvent } = PROTOCOLS[protocol];
  return new ScriptedGame(
    rulesets[ruleset],
    emptyState(rulesets[ruleset], null, seedRandom(1)),
    printEvent,
  );
}

/** Runs a script that arrives in pieces, cut anywhere. It keeps the characters, and no more. */
export class ScriptRunner {
  readonly #interpreter: Interpreter;
  #ended = false;

  constructor(options: RunnerOptions) {
    const onOutput = options?.onOutput;
    requireThat(typeof onOutput === 'function', 'onOutput', 'a function', onOutput);
    this.#interpreter = new Interpreter(options, emptyGame);
  }

  write(piece: Script): void {
    if (this.#ended) throw new Error('the script has ended. Make a new ScriptRunner for another');
    this.#interpreter.write(piece);
  }

  /** Runs a last command that had no line end, and prints the colon protocol's summary. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#interpreter.end();
  }

  /** Null until a command with a known verb has come. */
  get protocol(): Protocol | null {
    return this.#interpreter.reader.protocol;
  }

  get errorCount(): number {
    return this.#interpreter.reader.errorCount;
  }

  /** Whether no more will be read, as after a blank line with `stopAtBlank`. */
  get stopped(): boolean {
    return this.#interpreter.reader.stopped;
  }

  /** As they are now, in order of creation. */
  get characters(): CharacterView[] {
    if (!this.#interpreter.game) return [];
    const { ruleset, state } = this.#interpreter.game;
    return state.characters.map((character) => viewCharacter(ruleset, state, character));
  }
}
