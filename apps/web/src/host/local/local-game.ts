import type { Fault, PlayCommand } from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import { QUICK_ODDS, type Session } from '@turnwright/session';
import { odds } from '@turnwright/simulation';
import { shallowRef } from 'vue';
import { accepted, HostError } from '../errors.js';
import type { HostedGame, Snapshot } from '../host.js';

/** Lets the bots move until a person is to act, or their rules fail. */
function letBotsReply(session: Session): Fault | null {
  while (session.isBotsTurn) {
    const result = session.playBot();
    if (!result.ok) return result.fault ?? { path: 'tactics', message: result.refusal.message };
  }
  return null;
}

export function localGame(
  id: string,
  session: Session,
  ruleset: Snapshot['ruleset'],
  rematch: HostedGame['rematch'],
): HostedGame {
  const teams = session.view.teams.filter(
    (team) => !session.table.bots.some((seat) => seat.team === team),
  );

  function snapshotAfterBots(): Snapshot {
    const fault = letBotsReply(session);
    return {
      view: session.view,
      events: session.events.map((event) => ({ ...event, text: narrate(event) })),
      ruleset,
      teams,
      watching: false,
      versus: false,
      undoDepth: session.undoDepth,
      fault,
      invites: [],
    };
  }
  const snapshot = shallowRef(snapshotAfterBots());

  async function play(command: PlayCommand): Promise<void> {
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
    concede: (team) => play({ type: 'concede', team }),
    async undo() {
      if (!session.undo()) throw new HostError('NOTHING_TO_UNDO', 'There is no move to take back.');
      snapshot.value = snapshotAfterBots();
    },
    async odds(move) {
      const result = odds(session.table.ruleset, session.state, move, QUICK_ODDS);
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
    undo: refuse,
    concede: refuse,
    rematch: refuse,
  };
}
