import type { Move } from '@turnwright/game-core';
import { ref, type Ref } from 'vue';
import { explain, hasCode } from '../host/errors.js';
import type { HostedGame, RoadOrder } from '../host/host.js';

export interface Commands {
  /** Why the last command did nothing. */
  readonly problem: Ref<string | null>;
  send(move: Move): Promise<void>;
  order(order: RoadOrder): Promise<void>;
  undo(): Promise<void>;
  concede(team: string): Promise<void>;
}

const NO_ANSWER =
  'The server did not answer. If your move is not shown once it is back, make it again.';

/** Sends one command at a time. Each settles once the screen shows what came of it. */
export function useCommands(game: HostedGame): Commands {
  const problem = ref<string | null>(null);
  let underWay: Promise<void> | null = null;

  async function attempt(command: () => Promise<void>): Promise<void> {
    problem.value = null;
    try {
      await command();
    } catch (error) {
      problem.value = hasCode(error, 'UNREACHABLE') ? NO_ANSWER : explain(error);
    }
    await game.refresh();
    underWay = null;
  }
  const run: typeof attempt = (command) => (underWay ??= attempt(command));

  return {
    problem,
    send: (move) => run(() => game.act(move)),
    order: (order) => run(() => game.order(order)),
    undo: () => run(() => game.undo()),
    concede: (team) => run(() => game.concede(team)),
  };
}
