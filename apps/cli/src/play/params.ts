// An action's params, as a player reads and types them. Their numbers are written as they are typed.
import type { ActionView, Move, Param } from '@turnwright/game-core';
import { numberProblem, quote } from '@turnwright/game-core/internal/text';
import { say } from '@turnwright/protocols/internal/wording';
import { keyLabel } from './labels.js';
import { findByWord, mistyped } from './words.js';

/** With no spaces, so that it can be typed before `=`. */
export const paramWord = ({ key }: Param): string => keyLabel(key).replace(/\s+/g, '-');

/** The key of the param that is called so. A word that is none stays, for the engine to refuse. */
export function paramKey(params: readonly Param[], word: string): string {
  const named = params.map((param) => ({ id: param.key, name: paramWord(param) }));
  return findByWord(named, word)?.id ?? word;
}

export const rangeOf = ({ min, max }: Param): Record<'min' | 'max', string> => ({
  min: String(min),
  max: String(max),
});

/** Why a value will not do, if it will not. It is text where no number was typed. */
export function valueProblem(
  name: string,
  value: number | string,
  param: Param,
): string | undefined {
  if (numberProblem(name, value, param) === null) return undefined;
  const given = typeof value === 'string' ? quote(value) : String(value);
  const id = param.whole ? 'terminal-needs-whole-number' : 'terminal-needs-number';
  return say(id, { name, given, ...rangeOf(param) });
}

/** What is wrong with a move's params, which the engine says only in English. */
export function paramsProblem(action: ActionView, move: Move): string | undefined {
  const { name, params } = action;
  const isLearned = action.id !== action.key;
  const problems = Object.entries(move.params ?? {}).map(([key, value]) => {
    if (isLearned) return say('terminal-params-fixed', { name });
    if (params.length === 0) return say('terminal-takes-no-params', { name });
    const param = params.find((known) => known.key === key);
    return param
      ? valueProblem(paramWord(param), value, param)
      : mistyped('terminal-unknown-param', key, params.map(paramWord));
  });
  return problems.find(Boolean);
}
