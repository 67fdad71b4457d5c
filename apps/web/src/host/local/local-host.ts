import { describeRuleset, previewCharacter, type Ruleset } from '@turnwright/game-core';
import { keyOf, makeSave, Session, startAny, type AnyState } from '@turnwright/session';
import { accepted, HostError } from '../errors.js';
import type { GamePlan, Host, HostedGame, Snapshot } from '../host.js';
import { listingOf, titleOfGame } from '../listing.js';
import { newSecret } from '../secret.js';
import { playBotInPage, type PlayBot } from './bots.js';
import { localGame, missingGame, type LocalGame } from './local-game.js';
import { saveOf, sessionOf } from './saves.js';
import type { Shelf } from './shelf.js';

export interface LocalHostOptions {
  readonly key: string;
  readonly ruleset: Ruleset;
  /** Asked once for each game. */
  readonly newSeed: () => string;
  /** Which bot plays a team, if not the default. */
  readonly bots?: Readonly<Record<string, string>>;
  /** Without one, games last as long as the host. */
  readonly shelf?: Shelf;
  readonly playBot?: PlayBot;
}

/** Games of one ruleset, played in this page. */
export function createLocalHost(options: LocalHostOptions): Host {
  const { key, ruleset, newSeed, bots = {}, shelf, playBot = playBotInPage } = options;
  const info = { ...describeRuleset(ruleset), key };
  const botOf = new Map(Object.entries(bots));
  const games = new Map<string, LocalGame>();

  function rulesFor(asked: string): Ruleset {
    if (asked !== key)
      throw new HostError('UNKNOWN_RULESET', `There are no rules called ${asked}.`);
    return ruleset;
  }

  const revisionOf = (id: string): string | undefined =>
    shelf?.list().find((entry) => entry.id === id)?.revision;

  function host(id: string, session: Session<AnyState>, plan: GamePlan): LocalGame {
    const rules = session.table.ruleset;
    let revision = revisionOf(id);
    const game = localGame(id, session, {
      ruleset: rules === ruleset ? info : { ...describeRuleset(rules), key },
      playBot,
      rematch: () => createGame(plan, rules),
      keep(now: Session<AnyState>, snapshot: Snapshot) {
        if (!shelf || games.get(id) !== game) return;
        revision = newSecret();
        const save = saveOf(now, titleOfGame(snapshot));
        shelf.write({ ...listingOf(id, snapshot), revision }, { plan, save });
      },
      newer() {
        const kept = revisionOf(id) !== revision && shelf?.read(id);
        if (!kept) return null;
        revision = revisionOf(id);
        return sessionOf(makeSave(kept.save), plan.bots);
      },
    });
    games.set(id, game);
    return game;
  }

  async function begin(session: Session<AnyState>, plan: GamePlan): Promise<string> {
    const game = host(newSecret().slice(0, 12), session, plan);
    await game.goOn();
    return game.id;
  }

  async function createGame(plan: GamePlan, rules = rulesFor(plan.ruleset)): Promise<string> {
    const { encounter, teams } = plan;
    const seed = newSeed();
    const start = accepted(startAny(rules, { encounter, teams, seed }));
    const seats = plan.bots.map((team) => ({ team, bot: botOf.get(team) }));
    return begin(new Session({ ruleset: rules, seed, bots: seats }, start), plan);
  }

  function openGame(id: string): HostedGame {
    try {
      const kept = games.has(id) ? null : shelf?.read(id);
      const game = kept
        ? host(id, sessionOf(makeSave(kept.save), kept.plan.bots), kept.plan)
        : games.get(id);
      if (!game) throw new HostError('UNKNOWN_GAME', 'No game has this id.');
      game.resume();
      return game;
    } catch (error) {
      return missingGame(id, error);
    }
  }

  async function openSave(text: string): Promise<string> {
    const session = sessionOf(text);
    const bots = session.table.bots.map(({ team }) => team);
    return begin(session, { ruleset: key, encounter: keyOf(session.state) ?? undefined, bots });
  }

  return {
    about: info,
    rulesets: async () => [info],
    roster: async (asked) => (asked === key ? info : null),
    preview: async (asked, character) =>
      accepted(previewCharacter(rulesFor(asked), character)).character,
    createGame: (plan) => createGame(plan),
    openGame,
    savedGames: () =>
      shelf?.list() ??
      [...games.values()].reverse().map(({ id, snapshot }) => listingOf(id, snapshot.value!)),
    forgetGame(id) {
      games.delete(id);
      shelf?.remove(id);
    },
    links: null,
    saves: shelf && { open: openSave, textOf: (id) => makeSave(shelf.read(id)!.save) },
  };
}
