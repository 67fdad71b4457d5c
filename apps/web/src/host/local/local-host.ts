import { describeRuleset, previewCharacter, type Ruleset } from '@turnwright/game-core';
import { Session, startAny } from '@turnwright/session';
import { accepted, HostError } from '../errors.js';
import type { GamePlan, Host, HostedGame } from '../host.js';
import { listingOf } from '../listing.js';
import { localGame, missingGame } from './local-game.js';

export interface LocalHostOptions {
  readonly key: string;
  readonly ruleset: Ruleset;
  /** Asked once for each game. */
  readonly newSeed: () => string;
  /** Which bot plays a team, if not the default. */
  readonly bots?: Readonly<Record<string, string>>;
}

/** Games of one ruleset, played and kept in this page's memory. */
export function createLocalHost({ key, ruleset, newSeed, bots = {} }: LocalHostOptions): Host {
  const info = { ...describeRuleset(ruleset), key };
  const botOf = new Map(Object.entries(bots));
  const games = new Map<string, HostedGame>();
  let created = 0;

  function rulesFor(asked: string): Ruleset {
    if (asked !== key)
      throw new HostError('UNKNOWN_RULESET', `There are no rules called ${asked}.`);
    return ruleset;
  }

  async function createGame(plan: GamePlan): Promise<string> {
    const { encounter, teams } = plan;
    const seed = newSeed();
    const start = accepted(startAny(rulesFor(plan.ruleset), { encounter, teams, seed }));
    const seats = plan.bots.map((team) => ({ team, bot: botOf.get(team) }));
    const session = new Session({ ruleset, seed, bots: seats }, start);
    const id = String(++created);
    games.set(
      id,
      localGame(id, session, info, () => createGame(plan)),
    );
    return id;
  }

  return {
    rulesets: async () => [info],
    roster: async (asked) => (asked === key ? info : null),
    preview: async (asked, character) =>
      accepted(previewCharacter(rulesFor(asked), character)).character,
    createGame,
    openGame: (id) => games.get(id) ?? missingGame(id),
    savedGames: () =>
      [...games.values()].reverse().map(({ id, snapshot }) => listingOf(id, snapshot.value!)),
    forgetGame: (id) => void games.delete(id),
    links: null,
  };
}
