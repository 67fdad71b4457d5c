import type { Move } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import { ref, watch, type Ref } from 'vue';
import { explain, hasCode } from '../requests/errors.js';
import type { HostedGame, RoadOrder, Snapshot } from '../host/host.js';
import { createQueue } from '../requests/queue.js';

export interface Commands {
  /** Why the last command did nothing. */
  readonly problem: Ref<string | null>;
  send(move: Move): Promise<void>;
  order(order: RoadOrder): Promise<void>;
  /** Runs something once the commands under way are done, and holds back later ones meanwhile. */
  inTurn(work: () => Promise<void>): Promise<void>;
  undo(): Promise<void>;
  concede(team: string): Promise<void>;
}

/** Sends one command at a time. Each settles once the screen shows what came of it. */
export function useCommands(game: HostedGame): Commands {
  const problem = ref<string | null>(null);
  let isUnanswered = false;
  /** The screen on which the last move or order was chosen. */
  let lastSeen: Snapshot | null = null;
  const queue = createQueue();
  // Once the game has gone on, the screen itself shows whether the move landed.
  watch(game.snapshot, () => isUnanswered && tell(null));

  function tell(text: string | null, wasUnanswered = false): void {
    [problem.value, isUnanswered] = [text, wasUnanswered];
  }

  async function attempt(command: () => Promise<void>): Promise<void> {
    const before = game.snapshot.value;
    try {
      await command();
    } catch (error) {
      if (!hasCode(error, 'UNREACHABLE')) tell(explain(error));
      else if (game.snapshot.value === before) tell(say('error-no-answer'), true);
    }
    await game.refresh();
  }

  function inTurn(command: () => Promise<void>): Promise<void> {
    tell(null);
    return queue.add(() => attempt(command));
  }

  /**
   * For what makes sense only on the screen where it was chosen. The screen may show what came of a command
   * before its answer is in, and a choice from there waits its turn.
   */
  async function asSeen(command: () => Promise<void>): Promise<void> {
    const seen = game.snapshot.value;
    const refuse = (): void => tell(say('error-too-soon'));
    if (queue.length > 0 && seen === lastSeen) return refuse();
    lastSeen = seen;
    await inTurn(async () => (game.snapshot.value === seen ? command() : refuse()));
  }

  return {
    problem,
    send: (move) => asSeen(() => game.act(move)),
    order: (order) => asSeen(() => game.order(order)),
    inTurn,
    undo: () => inTurn(() => game.undo()),
    concede: (team) => inTurn(() => game.concede(team)),
  };
}
