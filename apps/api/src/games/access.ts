import { PARTY } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import { isCampaign, teamOf, teamsOf } from '@turnwright/session';
import { refuse, type Refused } from '../refusals.js';
import type { Credentials } from '../secrets.js';
import type { LiveGame } from './live-game.js';
import type { ApiCommand } from './api-command.js';
import type { Access } from './play.types.js';

export function accessOf(game: LiveGame, { tokenHash, hasApiKey }: Credentials): Access {
  if (tokenHash === game.ownerHash) {
    const canReferee = !game.setup.versus;
    return {
      role: 'OWNER',
      teams: canReferee ? teamsOf(game.state) : [],
      canReferee,
      canDelete: true,
    };
  }
  const seat = tokenHash && game.seats.find((seat) => seat.tokenHash === tokenHash);
  const teams = seat ? [seat.team] : [];
  return { role: seat ? 'SEAT' : 'SPECTATOR', teams, canReferee: false, canDelete: hasApiKey };
}

/** The teams that a token plays, which leaves out the bots' even for a referee. */
export function ownTeams({ setup }: LiveGame, { teams }: Access): string[] {
  return teams.filter((team) => !setup.bots.includes(team));
}

const ROAD_COMMANDS: readonly string[] = ['proceed', 'choose', 'equip', 'unequip', 'retry'];

function seatMaySend({ state }: LiveGame, command: ApiCommand, seat: string): boolean {
  if (command.type === 'concede') return (command.team ?? seat) === seat;
  if (command.type !== 'act')
    return isCampaign(state) && seat === PARTY && ROAD_COMMANDS.includes(command.type);
  const actorsSeat = teamOf(state, command.actor);
  // The engine has the better words for an actor who does not exist.
  return actorsSeat === undefined || actorsSeat === seat;
}

export function checkAccess(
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

export function checkApiKey({ tokenHash, hasApiKey }: Credentials): Refused | null {
  if (hasApiKey) return null;
  const message =
    tokenHash === null
      ? "send this server's API key, as Authorization: Bearer KEY"
      : "this token is not this server's API key";
  return refuse('API_KEY_REQUIRED', message);
}
