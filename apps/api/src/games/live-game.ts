import { isBotsTurn, isOnRoad, isOver, type AnyState, type GameSetup } from '@turnwright/session';
import { isOverForGood } from '@turnwright/session/internal/hosts';
import type { Rules } from '../catalogue/catalogue.js';
import type { Entry, GameRecord, Setup } from '../storage/records.js';
import { timesAfter } from './clock.js';
import { usageAfter } from './guest-storage.js';

/** A stored game at one version, ready to play. It is never changed: a command makes the next. */
export interface LiveGame extends GameRecord {
  readonly rules: Rules;
  readonly table: GameSetup;
  readonly state: AnyState;
}

/** What one command did, before it is stored. */
export interface Step extends Omit<Entry, 'version' | 'lastSequence'> {
  readonly state: AnyState;
}

export function tableOf({ ruleset }: Rules, { seed, bots }: Setup): GameSetup {
  return { ruleset, seed, bots: bots.map((team) => ({ team })) };
}

/** It takes a whole view to tell, and a page of history asks for each entry. */
const overForGood = new WeakMap<AnyState, boolean>();

/** Once a game is over for good, its secrets can help nobody. */
export function mayTellSecrets({ rules, state }: LiveGame): boolean {
  if (!overForGood.has(state)) overForGood.set(state, isOverForGood(rules.ruleset, state));
  return overForGood.get(state)!;
}

export function underRules(game: LiveGame, rules: Rules): LiveGame {
  return { ...game, rules, rulesHash: rules.hash, table: tableOf(rules, game.setup) };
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
  const undoDepth = steps.some((step) => isOnRoad(step.state)) ? 0 : game.undoDepth;
  const ended = isOver(state);
  const next = {
    ...game,
    version,
    lastSequence,
    state,
    stateJson,
    botDue,
    undoDepth,
    ended,
    fault: null,
  };
  const usage = game.usage && usageAfter(game.usage, next, steps);
  return { next: Object.assign(next, timesAfter(game, next, steps), { usage }), entries };
}
