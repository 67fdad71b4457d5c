import type { Move } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import { ref, watch, type Ref } from 'vue';
import { explain, hasCode } from '../requests/errors.js';
import type { HostedGame, RoadOrder } from '../host/host.js';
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
  const queue = createQueue();
  // Once the game has gone on, the screen itself shows whether the move landed.
  watch(game.snapshot, () => isUnanswered && tell(null));

  function tell(text: string | null, wasUnanswered = false): void {
    [problem.value, isUnanswered] = [text, wasUnanswered];
  }

  async function attempt(command: () => Promise<void>): Promise<void> {
    const before = game.snapshot.value;
    tell(null);
    try {
      await command();
    } catch (error) {
      if (!hasCode(error, 'UNREACHABLE')) tell(explain(error));
      else if (game.snapshot.value === before) tell(say('error-no-answer'), true);
    }
    await game.refresh();
  }
  const inTurn: typeof attempt = (command) => queue.add(() => attempt(command));
  /** For what was chosen from a screen that the command under way is about to change. */
  const nowOrNever: typeof attempt = async (command) =>
    queue.length === 0 ? inTurn(command) : tell(say('error-too-soon'));

  return {
    problem,
    send: (move) => nowOrNever(() => game.act(move)),
    order: (order) => nowOrNever(() => game.order(order)),
    inTurn,
    undo: () => inTurn(() => game.undo()),
    concede: (team) => inTurn(() => game.concede(team)),
  };
}
