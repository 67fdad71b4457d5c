import type { CharacterView, GameEvent, GameState, Ruleset } from '@turnwright/game-core';
import { cloneState, noteKeys } from '@turnwright/game-core/internal/engine';
import { quote } from '@turnwright/game-core/internal/text';
import { canDrive, protocolOf, PROTOCOLS } from '../protocols.js';
import { Interpreter, type RunnerOptions } from './interpreter.js';
import { ScriptRunner } from './runner.js';
import { ScriptedGame } from './scripted-game.js';
import type { Protocol, Script, ScriptError, ScriptOptions } from './types.js';

/** A script's output and errors. */
export interface Printed {
  readonly output: string;
  /** The first 100. */
  readonly errors: ScriptError[];
  readonly errorCount: number;
}

/** What running a whole script gave. */
export interface ScriptResult extends Printed {
  /** Null when none was given and no command had a known verb. */
  readonly protocol: Protocol | null;
  readonly characters: CharacterView[];
}

/** How a script is applied to a game under way. */
export interface ApplyOptions extends ScriptOptions {
  /** A command that would go past either limit is an error of the script. */
  readonly maxCharacters?: number;
  /** For each character. */
  readonly maxLearned?: number;
}

/** What a script printed, and the state and events that it led to. */
export interface AppliedScript extends Printed {
  readonly state: GameState;
  readonly events: GameEvent[];
}

function collect(options: ScriptOptions): {
  listening: RunnerOptions;
  printed: { output: string; errors: ScriptError[] };
} {
  const printed = { output: '', errors: [] as ScriptError[] };
  const listening: RunnerOptions = {
    ...options,
    onOutput: (text) => (printed.output += text),
    onError: (error) => printed.errors.push(error),
  };
  return { listening, printed };
}

/** Runs a whole script of either protocol. A bad command is reported, and the rest still run. */
export function runScript(script: Script, options: ScriptOptions = {}): ScriptResult {
  const { listening, printed } = collect(options);
  const runner = new ScriptRunner(listening);
  runner.write(script);
  runner.end();
  const { errorCount, protocol, characters } = runner;
  return { ...printed, errorCount, protocol, characters };
}

/**
 * Runs a script on a copy of a game, in the protocol of its rules. Throws a `RangeError` if that
 * protocol cannot drive them, and a `FaultError` if they are a designer's and at fault.
 */
export function applyScript(
  ruleset: Ruleset,
  state: GameState,
  script: Script,
  options: ApplyOptions = {},
): AppliedScript {
  const protocol = options.protocol ?? protocolOf(ruleset);
  const { listening, printed } = collect({ ...options, protocol });
  const next = cloneState(state);
  const events: GameEvent[] = [];
  const interpreter = new Interpreter(
    listening,
    (known) => new ScriptedGame(ruleset, next, PROTOCOLS[known].printEvent, { ...options, events }),
  );
  if (protocol === null || !canDrive(protocol, ruleset)) {
    const scripts = protocol === null ? 'scripts' : `${protocol} scripts`;
    throw new RangeError(`the rules ${quote(ruleset.name)} cannot be driven by ${scripts}`);
  }
  interpreter.write(script);
  interpreter.end();
  noteKeys(ruleset, next);
  return { state: next, events, ...printed, errorCount: interpreter.reader.errorCount };
}
