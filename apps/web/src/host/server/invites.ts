import { addressOf } from '../../api/address.js';
import { mutate } from '../../api/client.js';
import { newSecret } from '../../browser/secret.js';
import { accepted } from '../../requests/errors.js';
import { TakeSeatDocument } from '../../generated/graphql.js';
import { forgetGame, savedGame, saveGame } from './saved-games.js';

// An invite travels after the #, which a browser sends to no server and puts in no referrer.
const INVITE = '#invite=';

export function linkTo(id: string, invite?: string): string {
  return addressOf(`games/${id}${invite ? INVITE + invite : ''}`).href;
}

/** Keeps the invite in a link's hash, unless this browser has a seat: the game's creator may try the link too. */
export function acceptInvite(id: string, hash: string): void {
  if (!hash.startsWith(INVITE)) return;
  // A link in a sentence may bring its full stop or bracket along.
  const invite = /^[\w-]*/.exec(hash.slice(INVITE.length))![0];
  const saved = savedGame(id);
  if (saved?.token || saved?.invites || saved?.claim?.invite === invite) return;
  saveGame({ id, claim: { invite, idempotencyKey: newSecret() } });
}

/** Exchanges the kept invite, if there is one, for a token. False if the server refused it. */
export async function takeSeat(id: string): Promise<boolean> {
  const claim = savedGame(id)?.claim;
  if (!claim) return true;
  const { claimSeat } = await mutate(TakeSeatDocument, { gameId: id, ...claim });
  // The server may be on another database for now, which says nothing against the invite.
  if (claimSeat.refusal?.code === 'UNKNOWN_GAME') accepted(claimSeat);
  const { token } = claimSeat;
  if (token) saveGame({ id, claim: undefined, token });
  else if (!savedGame(id)?.token) forgetGame(id);
  return token !== null;
}
