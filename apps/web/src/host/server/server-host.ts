import type { CharacterView } from '@turnwright/game-core';
import { query } from '../../api/client.js';
import { PreviewDocument, RosterDocument, RulesetsDocument } from '../../generated/graphql.js';
import { accepted } from '../../requests/errors.js';
import type { Host } from '../host.js';
import { asView, asWithLook } from './as-view.js';
import { createAndSave } from './create-and-save.js';
import { acceptInvite, linkTo } from './invites.js';
import { forgetGame, savedGames } from './saved-games.js';
import { refreshGames } from './standings.js';
import { useServerGame } from './use-server-game.js';

/** Games on the server that served the page. */
export const serverHost: Host = {
  /** The classic rule sets have the Arena. A designer's own rules are what they came for, so they lead. */
  rulesets: async () =>
    (await query(RulesetsDocument, {})).rulesets
      .filter(
        ({ protocol, encounters, hasTurns }) =>
          protocol === null || hasTurns || encounters.length > 0,
      )
      .sort((a, b) => Number(a.isBuiltIn) - Number(b.isBuiltIn))
      .map(asWithLook),
  async roster(key) {
    const { ruleset } = await query(RosterDocument, { key });
    return ruleset && asWithLook(ruleset);
  },
  preview: async (ruleset, character) =>
    asView<CharacterView>(
      accepted((await query(PreviewDocument, { ruleset, character })).previewCharacter).character!,
    ),
  createGame: ({ team, ...input }) => createAndSave(input, team),
  openGame: useServerGame,
  savedGames: () => savedGames().filter(({ token, claim }) => token ?? claim),
  refreshGames,
  forgetGame,
  links: { to: linkTo, accept: acceptInvite },
};
