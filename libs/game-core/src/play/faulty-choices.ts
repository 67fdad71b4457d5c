import { FaultError, unlessFault } from '../model/fault.js';
import type { GameState } from '../state/state.js';

type Choices = GameState['pending'];

/**
 * Where all choose first, the last to choose sets the whole round going. A fault in a choice that was
 * made earlier is its chooser's to bear: the round is played again, with that choice lost.
 */
export function losingFaultyChoices<Result>(
  chosen: Choices,
  attempt: (choices: Choices) => Result,
): Result {
  if (!chosen) return attempt(chosen);
  const lost: number[] = [];
  let choices = chosen;
  let result: Result | undefined;
  while (result === undefined) {
    try {
      result = attempt(choices);
    } catch (error) {
      if (!(error instanceof FaultError) || error.chooser === undefined) throw error;
      const { chooser, message: fault } = error;
      const move = chosen[chooser];
      if (!move || lost.includes(chooser)) throw error;
      lost.push(chooser);
      choices = choices.with(chooser, { ...move, fault });
    }
  }
  // A fault may show some turns after its cause, so those who were blamed on the way get their moves back.
  for (const chooser of lost.slice(0, -1)) {
    const restored = choices.with(chooser, chosen[chooser]!);
    const better = unlessFault(() => attempt(restored), undefined);
    if (better !== undefined) [choices, result] = [restored, better];
  }
  return result;
}
