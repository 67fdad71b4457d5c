import { previewGear, type CampaignCommand, type Fault } from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import {
  fightOf,
  isCampaign,
  QUICK_ODDS,
  seatOf,
  type AnyState,
  type Session,
} from '@turnwright/session';
import { odds } from '@turnwright/simulation';
import { promiseTimeout } from '@vueuse/core';
import { shallowRef } from 'vue';
import { accepted, HostError, MOVED_ON } from '../errors.js';
import type { HostedGame, Snapshot } from '../host.js';
import type { PlayBot } from './bots.js';

/** What a game needs of its host. */
export interface Keeper extends Pick<HostedGame, 'rematch'> {
  readonly ruleset: Snapshot['ruleset'];
  readonly playBot: PlayBot;
  /** Called with each change that is shown. */
  keep(session: Session<AnyState>, snapshot: Snapshot): void;
  /** The game as another tab has left it, if one has played on. */
  newer(): Session<AnyState> | null;
}

export interface LocalGame extends HostedGame {
  /** Lets the bots reply, and keeps the game. Settles when they have, or are taking their time. */
  goOn(): Promise<void>;
  /** Takes the game up where it was left, which may be in the middle of the bots' replies. */
  resume(): void;
}

/** Bots that take longer than this have their moves shown as they come. */
const PATIENCE_MS = 250;

function snapshotOf(
  session: Session<AnyState>,
  { ruleset }: Keeper,
  fault: Fault | null,
): Snapshot {
  const isOurs = (team: string): boolean =>
    !session.table.bots.some((seat) => seat.team === seatOf(session.state, team));
  return {
    view: session.view,
    campaign: session.campaign,
    events: session.events.map((event) => ({ ...event, text: narrate(event) })),
    ruleset,
    teams: session.view.teams.filter(isOurs),
    watching: false,
    versus: false,
    undoDepth: session.undoDepth,
    fault,
    invites: [],
  };
}

export function localGame(id: string, session: Session<AnyState>, keeper: Keeper): LocalGame {
  const snapshot = shallowRef(snapshotOf(session, keeper, null));
  let shownAt = 0;

  function show(fault: Fault | null = null): void {
    snapshot.value = snapshotOf(session, keeper, fault);
    keeper.keep(session, snapshot.value);
    shownAt = performance.now();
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
      if (performance.now() - shownAt > PATIENCE_MS) show();
    }
    show();
  }

  async function goOn(): Promise<void> {
    const isSlow = await Promise.race([
      letBotsReply(),
      promiseTimeout(PATIENCE_MS).then(() => true),
    ]);
    if (isSlow) show();
  }

  function catchUp(): boolean {
    const newer = keeper.newer();
    if (newer) snapshot.value = snapshotOf((session = newer), keeper, null);
    return newer !== null;
  }

  function resume(): void {
    catchUp();
    if (session.isBotsTurn) void letBotsReply();
  }

  async function change(make: () => unknown): Promise<void> {
    if (catchUp()) {
      resume();
      throw new HostError('VERSION_CONFLICT', MOVED_ON);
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
      const { table, state } = session;
      if (!isCampaign(state)) throw new HostError('NOT_NOW', 'Only a campaign has a bag.');
      return accepted(previewGear(table.ruleset, state, order));
    },
    concede: (team) => play({ type: 'concede', team }),
    undo: () =>
      change(() => {
        if (!session.undo())
          throw new HostError('NOTHING_TO_UNDO', 'There is no move to take back.');
      }),
    async odds(move) {
      const result = odds(session.table.ruleset, fightOf(session.state), move, QUICK_ODDS);
      return result.ok ? result.odds : null;
    },
    rematch: keeper.rematch,
  };
}

export function missingGame(id: string, error: unknown): HostedGame {
  const refuse = (): Promise<never> => Promise.reject(error);
  return {
    id,
    snapshot: shallowRef(null),
    error: shallowRef(error),
    inviteRefused: shallowRef(false),
    refresh: async () => {},
    odds: async () => null,
    act: refuse,
    order: refuse,
    previewGear: refuse,
    undo: refuse,
    concede: refuse,
    rematch: refuse,
  };
}
