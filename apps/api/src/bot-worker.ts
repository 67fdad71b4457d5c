// The entry of the threads that play slow games' bots, and estimates.
import { restoreRuleset, type Ruleset } from '@turnwright/game-core';
import { LRUCache } from 'lru-cache';
import { playEstimate, type EstimateJob } from './estimates/estimate.js';
import { playTimeSlice, type BotJob, type TimeSlice } from './bots/time-slice.js';

const rulesets = new LRUCache<string, Ruleset>({
  max: 10,
  memoMethod(definition) {
    const compiled = restoreRuleset(JSON.parse(definition));
    if (!compiled.ok) throw new Error('stored rules do not compile');
    return compiled.ruleset;
  },
});

export default function play({ definition, state, ...table }: BotJob): TimeSlice {
  return playTimeSlice({ ...table, ruleset: rulesets.memo(definition) }, state);
}

export function estimate({ definition, ...fight }: EstimateJob): ReturnType<typeof playEstimate> {
  return playEstimate(rulesets.memo(definition), fight);
}
