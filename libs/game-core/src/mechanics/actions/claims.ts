import { takesTurn } from '../../state/presence.js';
import {
  movesIn,
  type CharacterState,
  type GameState,
  type PendingMove,
} from '../../state/state.js';
import { areAllies } from './targets.js';

/** Where all choose first: the moves that the user's side has chosen before the one in hand. */
export function claimsOn(state: GameState, user: CharacterState): [CharacterState, PendingMove][] {
  const { pending = [], characters } = state;
  return pending.flatMap((latest, i) => {
    const friend = characters[i]!;
    // A referee may have felled it since.
    if (!takesTurn(state, friend)) return [];
    if (friend === user ? !latest?.left : !areAllies(user, friend)) return [];
    return movesIn(latest).map((move): [CharacterState, PendingMove] => [friend, move]);
  });
}
