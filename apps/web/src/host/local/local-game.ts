import { type CampaignCommand, type Fault, type Ruleset } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import type { AnyState, Session } from '@turnwright/session';
import { fieldOf, kindOf, QUICK_ODDS, seatOf } from '@turnwright/session/internal/hosts';
import { odds } from '@turnwright/simulation';
import { promiseTimeout } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { accepted, HostError } from '../../requests/errors.js';
import type { HostedGame, Snapshot } from '../host.js';
import type { PlayBot } from './bots.js';
import { shownSnapshot, type PlainSnapshot } from '../shown-snapshot.js';
import { shown } from '../../look/shown.js';

export type RulesNow = Pick<Snapshot, 'ruleset' | 'hasOldRules'>;

/** What a game needs of its host. */
export interface Keeper {
  /** The host's own rules. */
  readonly latest: Ruleset;
  describe(rules: Ruleset): RulesNow;
  readonly playBot: PlayBot;
  rematch(session: Session<AnyState>): Promise<string>;
  /** Called with each change, before it is shown. */
  keep(session: Session<AnyState>, snapshot: PlainSnapshot): Promise<void>;
  /** The game as another tab has left it, if one has played on. */
  newer(): Promise<Session<AnyState> | null>;
}

export interface LocalGame extends HostedGame {
  /** Lets the bots reply, and keeps the game. Settles when they have, or are taking their time. */
  goOn(): Promise<void>;
  /** Takes the game up where it was left, which may be in the middle of the bots' replies. */
  resume(): Promise<void>;
  /** The game as a save. */
  text(): string;
}

/** Bots that take longer than this have their moves shown as they come. */
const PATIENCE_MS = 250;

function snapshotOf(
  session: Session<AnyState>,
  keeper: Keeper,
  fault: Fault | null,
): PlainSnapshot {
  const isOurs = (team: string): boolean =>
    !session.table.bots.some((seat) => seat.team === seatOf(session.state, team));
  return {
    view: session.view,
    campaign: session.campaign,
    events: [...session.events],
    ...keeper.describe(session.ruleset),
    teams: session.view.teams.filter(isOurs),
    watching: false,
    versus: false,
    undoDepth: session.undoDepth,
    fault,
    invites: [],
  };
}

export function localGame(id: string, session: Session<AnyState>, keeper: Keeper): LocalGame {
  const plain = shallowRef(snapshotOf(session, keeper, null));
  const snapshot = computed(() => shownSnapshot(plain.value));
  const worded = <Value>(value: Value): Value => shown(value, plain.value.ruleset.look);
  let shownAt = 0;
  let last: { readonly state: AnyState; readonly shown: Promise<void> } | undefined;

  async function keepAndShow(fault: Fault | null): Promise<void> {
    const next = snapshotOf(session, keeper, fault);
    // So that a reload never takes back what the player has seen.
    await keeper.keep(session, next);
    plain.value = next;
    shownAt = performance.now();
  }

  /** Once for each state, since a click counts only while the snapshot that it was made on stands. */
  function show(fault: Fault | null = null): Promise<void> {
    if (fault || last?.state !== session.state)
      last = { state: session.state, shown: keepAndShow(fault) };
    return last.shown;
  }

  async function letBotsReply(): Promise<void> {
    shownAt = performance.now();
    while (session.isBotsTurn) {
      const { table, state } = session;
      const result = await keeper.playBot(table, state);
      // An undo or a concession came first.
      if (state !== session.state) return;
      if (!result.ok)
        return show(result.fault ?? { path: 'tactics', message: result.refusal.message });
      session.playBot(result);
      if (performance.now() - shownAt > PATIENCE_MS) await show();
    }
    await show();
  }

  async function goOn(): Promise<void> {
    const isSlow = await Promise.race([
      letBotsReply(),
      promiseTimeout(PATIENCE_MS).then(() => true),
    ]);
    if (isSlow) await show();
  }

  async function catchUp(): Promise<boolean> {
    const newer = await keeper.newer();
    if (newer) plain.value = snapshotOf((session = newer), keeper, null);
    return newer !== null;
  }

  async function resume(): Promise<void> {
    await catchUp();
    if (session.isBotsTurn) void letBotsReply();
  }

  async function change(make: () => unknown): Promise<void> {
    if (await catchUp()) {
      await resume();
      throw new HostError('VERSION_CONFLICT', say('error-moved-on'));
    }
    make();
    await goOn();
  }
  const play = (command: CampaignCommand): Promise<void> =>
    change(() => accepted(session.play(command)));

  return {
    id,
    snapshot,
    goOn,
    resume,
    error: shallowRef(null),
    inviteRefused: shallowRef(false),
    // The snapshot shows each command by the time that it settles.
    refresh: async () => {},
    act: (move) => play({ ...move, type: 'act' }),
    order: play,
    async previewGear(order) {
      const { ruleset, state } = session;
      return worded(accepted(kindOf(state).previewGear(ruleset, state, order)));
    },
    updateRules: () => change(() => accepted(session.patch(keeper.latest))),
    concede: (team) => play({ type: 'concede', team }),
    undo: () =>
      change(() => {
        if (!session.undo()) throw new HostError('NOTHING_TO_UNDO', say('error-nothing-to-undo'));
      }),
    async odds(move) {
      const result = odds(session.table.ruleset, fieldOf(session.state), move, QUICK_ODDS);
      return result.ok ? worded(result.odds) : null;
    },
    rematch: () => keeper.rematch(session),
    text: () => session.save(),
  };
}

/** A game that is still being read from storage, and may turn out not to be there. */
export function awaitedGame(id: string, coming: Promise<HostedGame>): HostedGame {
  const game = shallowRef<HostedGame | null>(null);
  const error = shallowRef<unknown>(null);
  const settled = coming.then(
    (found) => void (game.value = found),
    (thrown: unknown) => void (error.value = thrown),
  );
  return {
    id,
    snapshot: computed(() => game.value?.snapshot.value ?? null),
    error,
    inviteRefused: shallowRef(false),
    refresh: () => settled,
    odds: async (move) => (await coming).odds(move),
    act: async (move) => (await coming).act(move),
    order: async (order) => (await coming).order(order),
    previewGear: async (order) => (await coming).previewGear(order),
    updateRules: async () => (await coming).updateRules(),
    undo: async () => (await coming).undo(),
    concede: async (team) => (await coming).concede(team),
    rematch: async () => (await coming).rematch(),
  };
}
