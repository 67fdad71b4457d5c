import { findCharacter } from '@turnwright/game-core/internal/engine';
import { quote } from '@turnwright/game-core/internal/text';
import { refuse, type Refused } from '../refusals.js';
import type { LiveGame } from './live-game.js';
import type { Order } from './orders.js';
import type { Access } from './play.types.js';

export function accessOf(game: LiveGame, tokenHash: string | null): Access {
  if (tokenHash === game.ownerHash) {
    const canReferee = !game.setup.versus;
    return {
      role: 'OWNER',
      teams: canReferee ? game.state.teams : [],
      canReferee,
      canDelete: true,
    };
  }
  const seat = tokenHash && game.seats.find((seat) => seat.tokenHash === tokenHash);
  const teams = seat ? [seat.team] : [];
  return { role: seat ? 'SEAT' : 'SPECTATOR', teams, canReferee: false, canDelete: false };
}

function isForOtherTeam({ state }: LiveGame, order: Order, team: string): boolean {
  if (order.type === 'concede') return (order.team ?? team) !== team;
  const actor = order.type === 'act' && findCharacter(state, order.actor);
  // The engine has the better words for an actor who does not exist.
  return actor ? state.teams[actor.team] !== team : false;
}

export function checkAccess(
  game: LiveGame,
  tokenHash: string | null,
  order: Order,
): Refused | null {
  const access = accessOf(game, tokenHash);
  if (order.type === 'delete' ? access.canDelete : access.canReferee) return null;
  if (access.role === 'SPECTATOR') {
    const message =
      tokenHash === null
        ? "send one of this game's tokens, as Authorization: Bearer TOKEN"
        : "this token is not one of this game's";
    return refuse('FORBIDDEN', message);
  }
  if (access.role === 'OWNER') {
    return refuse('FORBIDDEN', 'in a versus game the owner token can only delete');
  }
  const team = access.teams[0]!;
  const isPlay = order.type === 'act' || order.type === 'concede';
  if (isPlay && !isForOtherTeam(game, order, team)) return null;
  return refuse('FORBIDDEN', `this token can only act and concede for ${quote(team)}`);
}
