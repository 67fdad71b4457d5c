// What a player may order. A view is enough, so these also serve a client of a remote game.
import type { ActionView, CharacterView, GameView } from '@turnwright/game-core';

/** Whom a player of these teams may move now: one with turns, and any number without. */
export function actorsFor(view: GameView, teams: readonly string[]): CharacterView[] {
  if (view.outcome) return [];
  return view.characters.filter(
    ({ id, alive, team, position }) =>
      (view.maxRounds === null ? alive && position === 'field' : id === view.turn) &&
      (team === null || teams.includes(team)),
  );
}

const MAY_DEPEND_ON_PARAMS: readonly string[] = [
  'NOT_ENOUGH_MANA',
  'CANNOT_AFFORD',
  'REQUIREMENT_NOT_MET',
];

/**
 * Whether to offer an action. A view judges it by its params' defaults, so one that it refuses may
 * work with other values. `reachOf` judges the values that the player then gives.
 */
export function canChoose({ refusal, params }: Pick<ActionView, 'refusal' | 'params'>): boolean {
  return !refusal || (params.length > 0 && MAY_DEPEND_ON_PARAMS.includes(refusal.code));
}
