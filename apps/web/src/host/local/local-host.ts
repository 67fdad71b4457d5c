import { describeRuleset, previewCharacter, type Ruleset } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import { keyOf, makeSave, Session, startAny, type AnyState } from '@turnwright/session';
import { saveOf, seatToAct } from '@turnwright/session/internal/hosts';
import { accepted, HostError } from '../../requests/errors.js';
import type { GamePlan, Host, HostedGame } from '../host.js';
import { listingOf } from '../listing.js';
import { newSecret } from '../../browser/secret.js';
import { playBotInPage, type PlayBot } from './bots.js';
import { awaitedGame, localGame, type LocalGame, type RulesNow } from './local-game.js';
import { partiesOf } from './rematch.js';
import type { KeptGame, Shelf } from './shelf.js';
import { lookOf, type MediaAddress } from '@turnwright/session/internal/look';
import { type PlainSnapshot } from '../shown-snapshot.js';

export interface LocalHostOptions {
  readonly key: string;
  readonly ruleset: Ruleset;
  /** The rules' pictures and sounds. */
  readonly files?: readonly MediaAddress[];
  /** Asked once for each game. */
  readonly newSeed: () => string;
  /** Which bot plays a team, if not the default. */
  readonly bots?: Readonly<Record<string, string>>;
  /** Without one, games last as long as the host. */
  readonly shelf?: Shelf;
  readonly playBot?: PlayBot;
}

function sessionOf(text: string): Session<AnyState> {
  try {
    return Session.load(text);
  } catch (error) {
    throw error instanceof TypeError ? new HostError('BAD_SAVE', `${error.message}.`) : error;
  }
}

/** A save of release 1.1 does not say which teams people share the screen with. Its plan does. */
function keptSession({ save, plan }: KeptGame): Session<AnyState> {
  const bots = save.bots ?? plan.bots.map((team) => ({ team, bot: save.bot }));
  return sessionOf(makeSave({ ...save, bots }));
}

/** Games of one ruleset, played in this page. */
export function createLocalHost(options: LocalHostOptions): Host {
  const { key, ruleset, files, newSeed, bots = {}, shelf, playBot = playBotInPage } = options;
  const info = { ...describeRuleset(ruleset), key, look: lookOf(ruleset, files) };
  const botOf = new Map(Object.entries(bots));
  const games = new Map<string, LocalGame>();
  const described = new WeakMap<Ruleset, RulesNow>();

  function rulesFor(asked: string): Ruleset {
    if (asked === key) return ruleset;
    throw new HostError('UNKNOWN_RULESET', say('error-no-such-rules', { key: asked }));
  }

  function describe(rules: Ruleset): RulesNow {
    const isOwn = rules.name === ruleset.name;
    // What comes next is a fight of this page, and nothing follows a save of another game.
    const encounters = isOwn ? info.encounters : [];
    // A game under earlier rules has its own texts, and those of its pictures that are still there.
    const look = lookOf(rules, isOwn ? files : []);
    if (!described.has(rules))
      described.set(rules, {
        ruleset: rules === ruleset ? info : { ...describeRuleset(rules), key, encounters, look },
        hasOldRules:
          isOwn && JSON.stringify(rules.definition) !== JSON.stringify(ruleset.definition),
      });
    return described.get(rules)!;
  }

  function host(id: string, session: Session<AnyState>, plan: GamePlan, revision = ''): LocalGame {
    const game = localGame(id, session, {
      latest: ruleset,
      describe,
      playBot,
      rematch: (now) => rematch({ ...plan, teams: plan.teams ?? partiesOf(now) }, now.ruleset),
      async keep(now: Session<AnyState>, snapshot: PlainSnapshot) {
        if (!shelf || games.get(id) !== game) return;
        revision = newSecret();
        const save = saveOf(now.table, now.state, now.events);
        await shelf.write({ ...listingOf(id, snapshot), revision }, { plan, save });
      },
      async newer() {
        const latest = await shelf?.revisionOf(id);
        const kept = latest !== undefined && latest !== revision && (await shelf?.read(id));
        if (!kept) return null;
        revision = latest;
        return keptSession(kept);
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

  /** Under the page's rules, unless they are another game's or lack the fight or its parties. */
  function rematch(plan: GamePlan, rules: Ruleset): Promise<string> {
    if (rules === ruleset || rules.name !== ruleset.name) return createGame(plan, rules);
    return createGame(plan).catch(() => createGame(plan, rules));
  }

  async function find(id: string): Promise<LocalGame> {
    const held = games.get(id);
    if (held) return held;
    const [revision, kept] = await Promise.all([shelf?.revisionOf(id), shelf?.read(id)]);
    if (!kept) throw new HostError('UNKNOWN_GAME', say('error-unknown-game'));
    return host(id, keptSession(kept), kept.plan, revision);
  }

  async function takeUp(id: string): Promise<LocalGame> {
    const game = await find(id);
    await game.resume();
    return game;
  }

  function openGame(id: string): HostedGame {
    // Without a shelf there is nothing to wait for.
    return (shelf ? undefined : games.get(id)) ?? awaitedGame(id, takeUp(id));
  }

  async function openSave(text: string): Promise<string> {
    const session = sessionOf(text);
    if (!session.isOver && seatToAct(session.state) === null)
      throw new HostError('NOBODY_TO_ACT', say('error-nobody-to-act'));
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
      void shelf?.remove(id);
    },
    links: null,
    saves: shelf && { open: openSave, textOf: async (id) => (await takeUp(id)).text() },
  };
}
