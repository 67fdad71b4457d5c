// The entry of the threads that play slow games' bots.
import { restoreRuleset, type Ruleset } from '@turnwright/game-core';
import type { AnyState, GameSetup } from '@turnwright/session';
import { LRUCache } from 'lru-cache';
import { playSlice, type Slice } from './bots/slice.js';

export interface BotJob extends Omit<GameSetup, 'ruleset'> {
  /** The rules, as JSON. */
  readonly definition: string;
  readonly state: AnyState;
}

const rulesets = new LRUCache<string, Ruleset>({
  max: 10,
  memoMethod(definition) {
    const compiled = restoreRuleset(JSON.parse(definition));
    if (!compiled.ok) throw new Error('stored rules do not compile');
    return compiled.ruleset;
  },
});

export default function play({ definition, state, ...table }: BotJob): Slice {
  return playSlice({ ...table, ruleset: rulesets.memo(definition) }, state);
}
