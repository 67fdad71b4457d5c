import { quote } from '@turnwright/game-core/internal/text';
import { teamOf, teamsOf } from '@turnwright/session';
import { kindOf } from '@turnwright/session/internal/hosts';
import { accessOf } from '../games/access.js';
import type { LiveGame } from '../games/live-game.js';
import { refuse, type Refused } from '../refusals.js';
import type { Credentials } from '../secrets.js';
import type { ApiCommand } from './api-command.js';

function seatMaySend({ state }: LiveGame, command: ApiCommand, seat: string): boolean {
  if (command.type === 'concede') return (command.team ?? seat) === seat;
  if (command.type !== 'act') {
    const orders: readonly string[] = [...kindOf(state).orders, 'updateRules'];
    return seat === teamsOf(state)[0] && orders.includes(command.type);
  }
  const actorsSeat = teamOf(state, command.actor);
  // The engine has the better words for an actor who does not exist.
  return actorsSeat === undefined || actorsSeat === seat;
}

export function checkPermission(
  game: LiveGame,
  caller: Credentials,
  command: ApiCommand,
  apiKeyHash: string | undefined,
): Refused | null {
  const access = accessOf(game, caller);
  if (command.type === 'delete' ? access.canDelete : access.canReferee) return null;
  if (access.role === 'SPECTATOR') {
    const advice = "send one of this game's tokens, as Authorization: Bearer TOKEN";
    if (caller.tokenHash === null) return refuse('FORBIDDEN', advice);
    if (caller.tokenHash === apiKeyHash)
      return refuse('FORBIDDEN', `the API key plays no game, so ${advice}`);
    return refuse('FORBIDDEN', "this token is not one of this game's");
  }
  if (access.role === 'OWNER') {
    return refuse('FORBIDDEN', 'in a versus game the owner token can only delete');
  }
  const team = access.teams[0]!;
  if (seatMaySend(game, command, team)) return null;
  return refuse('FORBIDDEN', `this token can only play for ${quote(team)}`);
}
