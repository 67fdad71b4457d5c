import { query } from '../../api/client.js';
import {
  JoinRematchDocument,
  type CharacterInput,
  type CreateGameInput,
} from '../../generated/graphql.js';
import { accepted } from '../../requests/errors.js';
import { createAndSave } from './create-and-save.js';
import { savedGame, saveGame } from './saved-games.js';
import type { Reading } from './use-live-game.js';

/** The same fight or campaign, with new dice. */
function rematchOf({ game, setup }: Reading): CreateGameInput {
  const { bots, versus, clock, campaign } = game;
  const terms = { ruleset: setup.ruleset.key, bots, versus, turnSeconds: clock?.turnSeconds };
  if (campaign) return { ...terms, encounter: campaign.campaign.key };
  const teams = setup.parties.map(({ team, members }) => ({
    team,
    members: members.map(({ data }) => {
      const member = data as CharacterInput;
      const id = member.id ?? member.name ?? member.class;
      // A stored null is either nameless or unnamed. The character knows what it came to.
      const name = game.characters.find((one) => one.id === id)?.name ?? member.name;
      return { ...member, id, name };
    }),
  }));
  return { ...terms, encounter: game.encounter?.key, teams };
}

/** Gives the new game's id. Friends who have both played come to the same one. */
export async function rematch(id: string, reading: Reading, ownTeam?: string): Promise<string> {
  const { versus, seats } = reading.game;
  if (!versus || seats.some(({ claimed }) => !claimed))
    return createAndSave(rematchOf(reading), ownTeam);
  const token = savedGame(id)?.token;
  const { game } = accepted(
    (await query(JoinRematchDocument, { input: { gameId: id } }, token)).rematch,
  );
  saveGame({ id: game!.id, token });
  return game!.id;
}
