import { runJob, type Job } from '../battles/job.js';
import { teamsOf, type Matchup } from '../battles/matchup.js';
import { throwFault, type Run } from '../battles/simulate.js';
import { addTallies, NO_BATTLES, type Tally } from '../battles/tally.js';

/** Where a `Lab` plays its battles, and how it is followed or stopped. */
export interface LabOptions {
  /** Hands a job to a worker, which answers with `runJob`. The default does it on this thread. */
  readonly run?: (job: Job) => Promise<Tally>;
  /** How many jobs to have under way at once. The default is 1. */
  readonly threads?: number;
  /** Battles done, of those expected. A tuning's total is an estimate. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Once it is aborted, a question is answered from the battles played so far. */
  readonly signal?: { readonly aborted: boolean };
}

/** One matchup's battles, and how their winners differ from those of the first matchup. */
export interface Measured {
  tally: Tally;
  /** By team: the battles that it won only here, and only in the first matchup. */
  readonly gained: number[];
  readonly lost: number[];
}

/** A job is sized to about this many actions: long enough to be worth sending, short enough to stop. */
const WORK_PER_JOB = 150_000;

function countFlips(
  measured: Measured,
  teams: readonly string[],
  winners: readonly number[],
  baseTeams: readonly string[],
  base: readonly number[],
): void {
  winners.forEach((winner, i) => {
    const before = teams.indexOf(baseTeams[base[i]!]!);
    if (before === winner) return;
    if (winner >= 0) measured.gained[winner]!++;
    if (before >= 0) measured.lost[before]!++;
  });
}

/** Spreads battles over workers. Tallies add up in any order, so the split changes no result. */
export class BattleScheduler {
  private done = 0;
  private total = 0;

  constructor(private readonly options: LabOptions) {}

  get stopped(): boolean {
    return this.options.signal?.aborted === true;
  }

  /** The battles of the question at hand. */
  get played(): number {
    return this.done;
  }

  /** Starts the count for a new question, or from `done` for one that turns out longer. */
  expect(total: number, done = 0): void {
    this.done = done;
    this.total = total;
  }

  private async run(job: Job): Promise<Tally> {
    const tally = await (this.options.run?.(job) ?? runJob(job));
    this.done += tally.battles;
    this.options.onProgress?.(this.done, Math.max(this.done, this.total));
    return tally;
  }

  /** Plays each matchup on the same seeds. When stopped, all have still played the same battles. */
  async measure(matchups: readonly Matchup[], { battles: all, seed }: Run): Promise<Measured[]> {
    const threads = Math.max(1, this.options.threads ?? 1);
    const teams = matchups.map(({ encounter }) => teamsOf(encounter));
    const results = teams.map((keys): Measured => ({
      tally: NO_BATTLES,
      gained: keys.map(() => 0),
      lost: keys.map(() => 0),
    }));
    const jobs = matchups.map(({ ruleset, encounter, bots }) => ({
      rules: JSON.stringify(ruleset.definition),
      encounter: encounter.key,
      bots,
      seed,
      keepWinners: matchups.length > 1,
    }));
    const faults: { matchup: Matchup; tally: Tally }[] = [];
    let next = 0;

    const nextSize = (): number => {
      const { battles, work } = results[0]!.tally;
      const affordable = battles === 0 ? 1 : Math.min(battles * 8, (WORK_PER_JOB * battles) / work);
      return Math.ceil(Math.min(affordable, (all - next) / threads));
    };
    const playRange = async (from: number, battles: number): Promise<void> => {
      const tallies: Tally[] = [];
      for (const [i, job] of jobs.entries()) {
        if (this.stopped) return;
        const tally = await this.run({ ...job, from, battles });
        if (tally.fault) faults.push({ matchup: matchups[i]!, tally });
        // A job that was given up after a stop has no battles, and the others must not count theirs.
        else if (tally.battles === 0) return;
        tallies.push(tally);
      }
      tallies.forEach((tally, i) => {
        results[i]!.tally = addTallies(results[i]!.tally, tally);
        countFlips(results[i]!, teams[i]!, tally.winners, teams[0]!, tallies[0]!.winners);
      });
    };
    const work = async (): Promise<void> => {
      while (next < all && faults.length === 0 && !this.stopped) {
        const size = nextSize();
        await playRange((next += size) - size, size);
      }
    };

    await Promise.all(Array.from({ length: threads }, work));
    // Ranges are handed out in order and all are awaited, so this is the first fault on any number of threads.
    const [first] = faults.sort((a, b) => a.tally.fault!.battle - b.tally.fault!.battle);
    if (first) throwFault(first.matchup, seed, first.tally);
    return results;
  }

  async tally(matchup: Matchup, run: Run): Promise<Tally> {
    return (await this.measure([matchup], run))[0]!.tally;
  }
}
