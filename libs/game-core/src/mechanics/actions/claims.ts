import {
  movesIn,
  type CharacterState,
  type GameState,
  type PendingMove,
} from '../../state/state.js';
import { areAllies } from './targets.js';

/** Where all choose first: the moves that the user's side has chosen before the one in hand. */
export function claimsOn(
  { pending = [], characters }: GameState,
  user: CharacterState,
): [CharacterState, PendingMove][] {
  return pending.flatMap((latest, i) => {
    const friend = characters[i]!;
    if (friend === user ? !latest?.left : !areAllies(user, friend)) return [];
    return movesIn(latest).map((move): [CharacterState, PendingMove] => [friend, move]);
  });
}
