import { query } from '../../api/client.js';
import { StandingDocument } from '../../generated/graphql.js';
import { endingOf } from '../listing.js';
import { amendGame, savedGames, type SavedGame } from './saved-games.js';

async function refresh({ id, token, progress }: SavedGame): Promise<void> {
  const { game } = await query(StandingDocument, { id }, token);
  if (!game) return;
  const { round, outcome, access, rematchOfferedBy } = game;
  const isRematchOffered = rematchOfferedBy.some((team) => !access.teams.includes(team));
  // A campaign's outcome is only that of its last fight.
  const standing = !progress && { round, ...endingOf(outcome, access.teams) };
  amendGame({ id, isRematchOffered, ...standing });
}

/** A game with a friend may have gone on, ended or got a rematch while this browser was away. */
export async function refreshGames(): Promise<void> {
  const shared = savedGames().filter(({ versus, token }) => versus && token);
  await Promise.allSettled(shared.map(refresh));
}
