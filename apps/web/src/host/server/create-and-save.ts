import { newSecret } from '../../browser/secret.js';
import { createGame } from '../../api/create-game.js';
import type { CreateGameInput } from '../../generated/graphql.js';
import { saveGame } from './saved-games.js';

/** Creates a game, and keeps the way back into it. In a `versus` game, `ownTeam` is our seat. */
export async function createAndSave(input: CreateGameInput, ownTeam?: string): Promise<string> {
  const { id, ownerToken, seats } = await createGame(input);
  const invites = seats.flatMap(({ team, invite }) => (invite ? [{ team, invite }] : []));
  const own = invites.find(({ team }) => team === ownTeam) ?? invites[0];
  if (own) {
    const claim = { invite: own.invite, idempotencyKey: newSecret() };
    saveGame({ id, claim, invites: invites.filter((seat) => seat !== own) });
  } else saveGame({ id, token: ownerToken });
  return id;
}
