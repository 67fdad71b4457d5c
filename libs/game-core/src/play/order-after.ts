import { useAction } from '../mechanics/actions/actions.js';
import { finishTurn, nextTurns, timeOf } from '../mechanics/turns/timeline.js';
import type { Action, Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { cloneState } from '../state/copies.js';
import type { Dice } from '../state/random.js';
import { arrivedIds } from '../state/roster.js';
import type { GameState } from '../state/state.js';
import { sceneWithoutDice } from './view.js';

const MIDDLING_DICE: Dice = {
  roll: (count, sides) => Math.ceil((count * (sides + 1)) / 2),
  chance: (probability) => probability >= 0.5,
};

/** The timeline as a legal move of whoever is to act would leave it, with middling luck. It begins with this turn, as a view's does. */
export function orderAfter(
  ruleset: Ruleset,
  state: GameState,
  action: Action,
  target: number,
  values: readonly number[],
): string[] {
  const scene = new Scene(ruleset, cloneState(state));
  scene.dice = MIDDLING_DICE;
  const { characters, current } = scene.state;
  const user = characters[current]!;
  const time = timeOf(scene, user, action, values);
  useAction(scene, user, action, action.aimed ? characters[target]! : null, values);
  if (action.endsTurn) finishTurn(scene, user, time);
  const ids = nextTurns(sceneWithoutDice(ruleset, scene.state));
  const known = new Set(arrivedIds(state));
  return (action.endsTurn ? [user.id, ...ids].slice(0, Math.max(1, ids.length)) : ids).filter(
    (id) => known.has(id),
  );
}
