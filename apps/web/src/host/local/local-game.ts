import { previewGear, type CampaignCommand, type Fault } from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import { fightOf, isCampaign, QUICK_ODDS, seatOf, type AnyState, type Session } from '@turnwright/session';
import { odds } from '@turnwright/simulation';
import { shallowRef } from 'vue';
import { accepted, HostError } from '../errors.js';
import type { HostedGame, Snapshot } from '../host.js';

/** Lets the bots move until a person is to act, or their rules fail. */
function letBotsReply(session: Session<AnyState>): Fault | null {
  while (session.isBotsTurn) {
    const result = session.playBot();
    if (!result.ok) return result.fault ?? { path: 'tactics', message: result.refusal.message };
  }
  return null;
}

export function localGame(
  id: string,
  session: Session<AnyState>,
  ruleset: Snapshot['ruleset'],
  rematch: HostedGame['rematch'],
): HostedGame {
  const isOurs = (team: string): boolean =>
    !session.table.bots.some((seat) => seat.team === seatOf(session.state, team));

  function snapshotAfterBots(): Snapshot {
    const fault = letBotsReply(session);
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
  const snapshot = shallowRef(snapshotAfterBots());

  async function play(command: CampaignCommand): Promise<void> {
    accepted(session.play(command));
    snapshot.value = snapshotAfterBots();
  }

  return {
    id,
    snapshot,
    error: shallowRef(null),
    inviteRefused: shallowRef(false),
    // The snapshot is never behind.
    refresh: async () => {},
    act: (move) => play({ ...move, type: 'act' }),
    order: play,
    async previewGear(order) {
      const { table, state } = session;
      if (!isCampaign(state)) throw new HostError('NOT_NOW', 'Only a campaign has a bag.');
      return accepted(previewGear(table.ruleset, state, order));
    },
    concede: (team) => play({ type: 'concede', team }),
    async undo() {
      if (!session.undo()) throw new HostError('NOTHING_TO_UNDO', 'There is no move to take back.');
      snapshot.value = snapshotAfterBots();
    },
    async odds(move) {
      const result = odds(session.table.ruleset, fightOf(session.state), move, QUICK_ODDS);
      return result.ok ? result.odds : null;
    },
    rematch,
  };
}

export function missingGame(id: string): HostedGame {
  const error = new HostError('UNKNOWN_GAME', 'No game has this id.');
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
