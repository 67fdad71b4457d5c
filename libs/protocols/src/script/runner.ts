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
import { Performance, type RunnerOptions } from './performance.js';
import { Stage } from './stage.js';
import type { Protocol, Script } from './types.js';

export type { RunnerOptions };

function emptyStage(protocol: Protocol): Stage {
  const { ruleset, tell } = PROTOCOLS[protocol];
  return new Stage(rulesets[ruleset], emptyState(rulesets[ruleset], null, seedRandom(1)), tell);
}

/** Runs a script that arrives in pieces, cut anywhere. It keeps the characters, and no more. */
export class ScriptRunner {
  readonly #performance: Performance;
  #ended = false;

  constructor(options: RunnerOptions) {
    const onOutput = options?.onOutput;
    requireThat(typeof onOutput === 'function', 'onOutput', 'a function', onOutput);
    this.#performance = new Performance(options, emptyStage);
  }

  write(piece: Script): void {
    if (this.#ended) throw new Error('the script has ended. Make a new ScriptRunner for another');
    this.#performance.write(piece);
  }

  /** Runs a last command that had no line end, and prints the colon protocol's summary. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#performance.end();
  }

  /** Null until a command with a known verb has come. */
  get protocol(): Protocol | null {
    return this.#performance.reader.protocol;
  }

  get errorCount(): number {
    return this.#performance.reader.errorCount;
  }

  /** Whether no more will be read, as after a blank line with `stopAtBlank`. */
  get stopped(): boolean {
    return this.#performance.reader.stopped;
  }

  /** As they are now, in order of creation. */
  get characters(): CharacterView[] {
    if (!this.#performance.stage) return [];
    const { ruleset, state } = this.#performance.stage;
    return state.characters.map((character) => viewCharacter(ruleset, state, character));
  }
}
