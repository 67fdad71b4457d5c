import { query } from '../../api/client.js';
import { verdictOf } from '../../battle/verdict.js';
import { StandingDocument } from '../../generated/graphql.js';
import { amendGame, savedGames, type SavedGame } from './saved-games.js';

async function refresh({ id, token }: SavedGame): Promise<void> {
  const { game } = await query(StandingDocument, { id }, token);
  if (!game) return;
  const { round, outcome, access } = game;
  amendGame({ id, round, result: outcome && verdictOf(outcome, access.teams).title });
}

/** A fight with a friend may have gone on, or ended, while this browser was away. */
export async function refreshGames(): Promise<void> {
  const open = savedGames().filter(
    ({ versus, token, result, progress }) => versus && token && !result && !progress,
  );
  await Promise.allSettled(open.map(refresh));
}
