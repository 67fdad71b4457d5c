// The board as it was, for a replay.
import type { GameEvent, GameView } from '@turnwright/game-core';
import type { Board } from '@turnwright/session';

/** The board before the first event. Each `joined` event then sets a character's vitals. */
export function initialBoard(view: GameView, events: readonly GameEvent[]): Board {
  // No event tells a starting style, so it is known only for those who have never switched.
  const switched = new Set(
    events.flatMap((event) => (event.type === 'styleChanged' ? [event.character] : [])),
  );
  const late = new Set(
    events.flatMap((event) => (event.type === 'arrived' ? [event.character] : [])),
  );
  return {
    ...view,
    round: 1,
    replacing: false,
    turn: null,
    order: [],
    chosen: [],
    choices: [],
    outcome: null,
    characters: view.characters
      .filter(({ id, summoned }) => !summoned && !late.has(id))
      .map((one) => ({
        ...one,
        position: 'field',
        conditions: [],
        style: switched.has(one.id) ? null : one.style,
      })),
  };
}

/** No event tells of a condition's turns running down, or of all that moves a stat, so a board from the past claims neither. */
export function withoutUnknowns(board: Board): Board {
  return {
    ...board,
    characters: board.characters.map((one) => ({
      ...one,
      conditions: one.conditions.map((held) => ({ ...held, turns: null })),
      stats: [],
      immunities: [],
      resistances: [],
    })),
  };
}
