import type { GameState } from '@turnwright/game-core';
import { isBotsTurn, type Table } from '@turnwright/session';
import type { Rules } from '../catalogue/catalogue.js';
import type { Entry, GameRecord, Setup } from '../storage/records.js';

/** A stored game at one version, ready to play. It is never changed: a command makes the next. */
export interface LiveGame extends GameRecord {
  readonly rules: Rules;
  readonly table: Table;
  readonly state: GameState;
}

/** What one command did, before it is stored. */
export interface Step extends Omit<Entry, 'version' | 'lastSequence'> {
  readonly state: GameState;
}

export function tableOf({ ruleset }: Rules, { seed, bots }: Setup): Table {
  return { ruleset, seed, bots: bots.map((team) => ({ team })) };
}

/** The game after some steps, and the entries that record them. */
export function advance(
  game: LiveGame,
  steps: readonly Step[],
): { next: LiveGame; entries: Entry[] } {
  let { version, lastSequence } = game;
  const entries = steps.map(({ command, byBot, events, report }) => ({
    version: ++version,
    lastSequence: (lastSequence += events.length),
    command,
    byBot,
    events,
    report,
  }));
  const state = steps.at(-1)?.state ?? game.state;
  const botDue = isBotsTurn(game.table, state);
  const stateJson = JSON.stringify(state);
  return {
    next: { ...game, version, lastSequence, state, stateJson, botDue, fault: null },
    entries,
  };
}
