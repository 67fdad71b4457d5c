import type { Move } from '@turnwright/game-core';
import { ref, type Ref } from 'vue';
import { accepted, hasCode, messageOf, mutate, query } from '../api/client.js';
import type { Odds } from '../battle/types.js';
import {
  GiveUpDocument,
  MakeMoveDocument,
  MoveOddsDocument,
  TakeBackDocument,
  type CommandResultFragment,
} from '../generated/graphql.js';
import { capitalise } from '../ui/format.js';
import { savedGame } from './saved-games.js';

export interface Commands {
  /** Why the last command did nothing. */
  readonly problem: Ref<string | null>;
  send(move: Move): Promise<void>;
  undo(): Promise<void>;
  concede(team: string): Promise<void>;
  odds(move: Move): Promise<Odds | null>;
}

function explain(error: unknown): string {
  if (hasCode(error, 'UNREACHABLE'))
    return 'The server did not answer. If your move is not shown once it is back, make it again.';
  return capitalise(messageOf(error));
}

/** A move names the version that the player saw, so it cannot land on a game that has changed. */
export function useCommands(
  gameId: string,
  version: () => number,
  refresh: () => Promise<void>,
): Commands {
  const problem = ref<string | null>(null);
  const token = (): string | undefined => savedGame(gameId)?.token;
  let underWay: Promise<void> | null = null;

  async function attempt(command: () => Promise<{ result: CommandResultFragment }>): Promise<void> {
    problem.value = null;
    try {
      accepted((await command()).result);
    } catch (error) {
      problem.value = explain(error);
    }
    await refresh();
    underWay = null;
  }

  const run: typeof attempt = (command) => (underWay ??= attempt(command));

  return {
    problem,
    send: (move) =>
      run(() => mutate(MakeMoveDocument, { ...move, gameId, expectedVersion: version() }, token())),
    undo: () =>
      run(() => mutate(TakeBackDocument, { gameId, expectedVersion: version() }, token())),
    concede: (team) => run(() => mutate(GiveUpDocument, { gameId, team }, token())),
    // A move can be made without its odds, so a failure here is not worth a word.
    odds: (move) =>
      query(MoveOddsDocument, { ...move, id: gameId }, token()).then(
        ({ game }) => game?.odds.odds ?? null,
        () => null,
      ),
  };
}
