import type { CreateGameInput } from '../../generated/graphql.js';
import type { Reading } from './use-live-game.js';

/** The same fight or campaign, with new dice. */
export function rematchOf({ game, setup }: Reading): CreateGameInput {
  if (game.campaign)
    return {
      ruleset: setup.ruleset.key,
      encounter: game.campaign.campaign.key,
      bots: game.bots,
      versus: game.versus,
      turnSeconds: game.clock?.turnSeconds,
    };
  const teams = setup.parties.map(({ team, members }) => ({
    team,
    members: members.map((member) => {
      const id = member.id ?? member.name ?? member.class;
      // A stored null is either nameless or unnamed. The character knows what it came to.
      return {
        ...member,
        id,
        name: game.characters.find((one) => one.id === id)?.name ?? member.name,
      };
    }),
  }));
  return {
    ruleset: setup.ruleset.key,
    encounter: game.encounter?.key,
    teams,
    bots: game.bots,
    versus: game.versus,
    turnSeconds: game.clock?.turnSeconds,
  };
}
