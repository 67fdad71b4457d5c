import { teamsOf } from '@turnwright/session';
import { refuse, type Refused } from '../refusals.js';
import type { Credentials } from '../secrets.js';
import type { LiveGame } from './live-game.js';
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

export function checkApiKey({ tokenHash, hasApiKey }: Credentials): Refused | null {
  if (hasApiKey) return null;
  const message =
    tokenHash === null
      ? "send this server's API key, as Authorization: Bearer KEY"
      : "this token is not this server's API key";
  return refuse('API_KEY_REQUIRED', message);
}
