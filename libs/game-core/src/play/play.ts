import type { Ruleset } from '../model/ruleset.js';
import { FaultError, unlessFault, type Fault } from '../model/fault.js';
import { Scene } from '../model/scene.js';
import { cloneState } from '../state/copies.js';
import type { GameState } from '../state/state.js';
import { checkCommand } from './check.js';
import type { Command } from '../model/commands.js';
import type { GameEvent } from '../model/events.js';
import { losingFaultyChoices } from './faulty-choices.js';
import { performCommand } from './perform.js';
import type { Refusal } from './refusal.js';
import { noteKeys } from '../model/keys.js';
import { requireThat } from '../text/arguments.js';

/** The player's mistake or the rules'. Either way nothing has changed. */
export type Failure =
  | { readonly ok: false; readonly refusal: Refusal; readonly fault?: undefined }
  | { readonly ok: false; readonly refusal?: undefined; readonly fault: Fault };

/** The next state and the events that led to it, or why there is none. */
export type PlayResult =
  { readonly ok: true; readonly state: GameState; readonly events: GameEvent[] } | Failure;

/** Turns a thrown fault into a result, and throws anything else again. */
export function faultResult(error: unknown): Failure {
  if (error instanceof FaultError) return { ok: false, fault: error.fault };
  throw error;
}

/** For a constructor, which can give no result. */
export function orThrow<Result extends { readonly ok: true }>(result: Result | Failure): Result {
  if (result.ok) return result;
  const { fault, refusal } = result;
  throw fault ? new FaultError(fault.path, fault.message) : new RangeError(refusal.message);
}

export function requireRuleset(ruleset: Ruleset): void {
  const wanted = 'one of `rulesets`, or the `ruleset` in what loadRuleset or compileRuleset gives';
  requireThat(Array.isArray(ruleset?.origins), 'ruleset', wanted, ruleset);
}

/** Why the command would be refused, or null. Changes nothing, and draws no random number. */
export function check(ruleset: Ruleset, state: GameState, command: Command): Refusal | null {
  return unlessFault(() => checkCommand(new Scene(ruleset, state), command), null);
}

/**
 * Carries out a command in place, adding to `events` if given. A refusal is returned, and changes
 * nothing. A fault throws a `FaultError` and leaves the state half changed, so prefer `play`.
 */
export function perform(
  ruleset: Ruleset,
  state: GameState,
  command: Command,
  events?: GameEvent[],
): Refusal | null {
  const scene = new Scene(ruleset, state, events);
  const refusal = checkCommand(scene, command);
  if (refusal) return refusal;
  performCommand(scene, command);
  noteKeys(ruleset, state);
  return null;
}

/** The state after a command, and what happened. The state that is given never changes. */
export function play(ruleset: Ruleset, state: GameState, command: Command): PlayResult {
  try {
    return losingFaultyChoices(state.pending, (pending): PlayResult => {
      const next = cloneState(state);
      next.pending = pending;
      const events: GameEvent[] = [];
      const refusal = perform(ruleset, next, command, events);
      return refusal ? { ok: false, refusal } : { ok: true, state: next, events };
    });
  } catch (error) {
    return faultResult(error);
  }
}
