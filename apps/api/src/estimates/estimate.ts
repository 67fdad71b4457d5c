import type { Party, Ruleset } from '@turnwright/game-core';
import { BattleFault, Lab, LabError } from '@turnwright/simulation';
import { LIMITS } from '../limits.js';
import { refuse } from '../refusals.js';
import type { EstimatePayload } from './estimate.types.js';

export interface EstimateJob {
  readonly definition: string;
  readonly encounter?: string;
  readonly teams?: readonly Party[];
  /** After which it answers from the battles that it has. */
  readonly milliseconds: number;
}

/** Gives only totals, so nothing tells of a latecomer. Its seed is no game's. */
export async function playEstimate(
  ruleset: Ruleset,
  { milliseconds, ...fight }: Omit<EstimateJob, 'definition'>,
): Promise<EstimatePayload> {
  const [end, stop] = [performance.now() + milliseconds, new AbortController()];
  const lab = new Lab({
    signal: stop.signal,
    onProgress: () => performance.now() > end && stop.abort(),
  });
  try {
    const { battles, rounds, teams } = await lab.simulate(ruleset, {
      ...fight,
      battles: LIMITS.estimateBattles,
      seed: 'estimate',
    });
    const chances = Object.entries(teams).map(
      ([
        team,
        {
          winRate,
          interval: [low, high],
          health,
        },
      ]) => ({ team, winRate, low, high, health }),
    );
    return { estimate: { battles, rounds: rounds.mean, teams: chances } };
  } catch (error) {
    if (error instanceof BattleFault) return { fault: error.fault };
    if (error instanceof LabError) return refuse('INVALID_ARGUMENT', error.message);
    throw error;
  }
}
