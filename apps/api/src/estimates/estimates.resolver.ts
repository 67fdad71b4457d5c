import type { OnModuleDestroy } from '@nestjs/common';
import { Context, Query, Resolver } from '@nestjs/graphql';
import { startGame } from '@turnwright/game-core';
import { Piscina } from 'piscina';
import { Catalogue } from '../catalogue/catalogue.js';
import { ApiError } from '../errors.js';
import { checkApiKey } from '../games/access.js';
import { Caller } from '../graphql/caller.js';
import { Input } from '../graphql/input.js';
import { LIMITS } from '../limits.js';
import { checkParties, partiesOf } from '../lobby/opening.js';
import { checkLengths, refuse } from '../refusals.js';
import { Settings } from '../settings.js';
import type { EstimateJob } from './estimate.js';
import { EstimateInput, EstimatePayload } from './estimate.types.js';

const COST_OF_AN_ESTIMATE = 50_000;

/** Estimates take turns on one thread of their own, so that no game waits for them. */
@Resolver()
export class EstimatesResolver implements OnModuleDestroy {
  readonly #pool: Piscina<EstimateJob, EstimatePayload>;
  #closed = false;
  /** The address of each caller who waits. */
  readonly #waiting: string[] = [];
  #latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly settings: Settings,
    private readonly catalogue: Catalogue,
  ) {
    this.#pool = new Piscina({
      filename: settings.botWorker.href,
      name: 'estimate',
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
      recordTiming: false,
      niceIncrement: 19,
    });
    this.#pool.on('error', () => {});
  }

  @Query(() => EstimatePayload, {
    description:
      "A party's chances in a fight, from up to 400 battles between bots. If `server.needsApiKey`, send that key as the token.",
  })
  async estimate(@Context() by: Caller, @Input() input: EstimateInput): Promise<EstimatePayload> {
    by.spend(COST_OF_AN_ESTIMATE);
    const locked = this.settings.apiKeyHash === undefined ? null : checkApiKey(by);
    const rules = locked ?? checkLengths(input) ?? this.catalogue.offered(input.ruleset);
    if ('refusal' in rules) return rules;
    const fight = { encounter: input.encounter ?? undefined, teams: partiesOf(input.teams) };
    const started = checkParties(fight.teams) ?? startGame(rules.ruleset, { ...fight, seed: 0 });
    if (!('state' in started)) return started;
    const own = this.#waiting.filter((address) => address === by.address).length;
    if (own >= LIMITS.estimatesPerAddress || this.#waiting.length >= LIMITS.estimates)
      return refuse('BUSY', 'too many estimates are waiting. Ask again in a moment');
    this.#waiting.push(by.address);
    const job = {
      ...fight,
      definition: rules.definition,
      milliseconds: this.settings.waits.estimate,
    };
    const answer = this.#latest.then(() => this.#play(job));
    this.#latest = answer.catch(() => {});
    return answer.finally(() => this.#waiting.splice(this.#waiting.indexOf(by.address), 1));
  }

  async #play(job: EstimateJob): Promise<EstimatePayload> {
    // One battle of a crowd can outlast the whole allowance. Its thread is then ended.
    const late = AbortSignal.timeout(this.settings.waits.lateEstimate);
    try {
      if (!this.#closed) return await this.#pool.run(job, { signal: late });
    } catch (error) {
      if (late.aborted)
        return refuse('TOO_LARGE', 'this fight is too slow to estimate. Try fewer members');
      if (!this.#closed) throw error;
    }
    throw new ApiError('SHUTTING_DOWN', 'the server is stopping');
  }

  onModuleDestroy(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }
}
