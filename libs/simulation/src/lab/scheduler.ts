import { playBatch, rulesForJob, runJob, type Batch, type Job } from '../battles/job.js';
import { teamsOf, type Matchup } from '../battles/matchup.js';
import { throwFault } from '../battles/simulate.js';
import { addTallies, NO_BATTLES, type Tally } from '../battles/tally.js';
import { looksOf, type Run } from '../stopping.js';

/** Where a `Lab` plays its battles, and how it is followed or stopped. */
export interface LabOptions {
  /** Hands a job to a worker, which answers with `runJob`. The default does it on this thread. */
  readonly run?: (job: Job) => Promise<Tally>;
  /** How many jobs to have under way at once. The default is 1. */
  readonly threads?: number;
  /** Battles done, of the most that are expected. The total falls as answers become sure. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Once it is aborted, a question is answered from the battles played so far. */
  readonly signal?: { readonly aborted: boolean };
}

/** One matchup's battles so far, and how they differ from those of the first that it was played with. */
export interface Series {
  readonly matchup: Matchup;
  tally: Tally;
  /** The first matchup's, over the same battles. */
  base: Tally;
  /** By team: the battles that it won only here, and only in the first matchup. */
  readonly gained: number[];
  readonly lost: number[];
}

export function seriesOf(matchup: Matchup): Series {
  const none = (): number[] => matchup.encounter.teams.map(() => 0);
  return { matchup, tally: NO_BATTLES, base: NO_BATTLES, gained: none(), lost: none() };
}

/** A job is sized to about this many actions: long enough to be worth sending, short enough to stop. */
const WORK_PER_JOB = 150_000;
/** Elsewhere the first job is one battle, which tells what they cost. */
const FIRST_JOB_OF_A_LANE = 15;

function countFlips(series: Series, { winners }: Tally, first: Series, base: Tally): void {
  const [teams, baseTeams] = [teamsOf(series.matchup.encounter), teamsOf(first.matchup.encounter)];
  winners.forEach((winner, i) => {
    const before = teams.indexOf(baseTeams[base.winners[i]!]!);
    if (before === winner) return;
    if (winner >= 0) series.gained[winner]!++;
    if (before >= 0) series.lost[before]!++;
  });
}

/** Spreads battles over workers. Tallies add up in any order, so the split changes no result. */
export class BattleScheduler {
  private done = 0;
  private total = 0;
  private isInLanes = false;

  constructor(private readonly options: LabOptions) {}

  private get threads(): number {
    return Math.max(1, this.options.threads ?? 1);
  }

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

  /** For battles that were expected, and are not needed. */
  spare(battles: number): void {
    this.total -= battles;
  }

  private async run(matchup: Matchup, batch: Batch): Promise<Tally> {
    const { ruleset, encounter, bots, start, kin } = matchup;
    const { run = runJob, onProgress } = this.options;
    // A function cannot be sent to a worker.
    const tally = bots.every((bot) => typeof bot === 'string')
      ? await run({
          ...batch,
          rules: rulesForJob(ruleset),
          encounter: encounter.key,
          bots,
          start,
          kin,
        })
      : playBatch(matchup, batch);
    this.done += tally.battles;
    onProgress?.(this.done, Math.max(this.done, this.total));
    return tally;
  }

  /** Plays each series on the same seeds, until it has `all` battles. When stopped, they have still played the same ones. */
  async extend(series: readonly Series[], seed: string, all: number): Promise<void> {
    const [first, threads] = [series[0]!, this.isInLanes ? 1 : this.threads];
    const faults: { matchup: Matchup; tally: Tally }[] = [];
    let next = first.tally.battles;

    const nextSize = (): number => {
      const { battles, work } = first.tally;
      if (battles === 0) return this.isInLanes ? Math.min(all, FIRST_JOB_OF_A_LANE) : 1;
      const affordable = Math.min(battles * 8, (WORK_PER_JOB * battles) / work);
      const share = Math.max((all - next) / threads, affordable / 20);
      return Math.ceil(Math.min(affordable, share, all - next));
    };
    const playRange = async (from: number, battles: number): Promise<void> => {
      const tallies: Tally[] = [];
      for (const { matchup } of series) {
        if (this.stopped) return;
        const tally = await this.run(matchup, {
          seed,
          from,
          battles,
          keepWinners: series.length > 1,
        });
        if (tally.fault) faults.push({ matchup, tally });
        // A job that was given up after a stop has no battles, and the others must not count theirs.
        else if (tally.battles === 0) return;
        tallies.push(tally);
      }
      series.forEach((one, i) => {
        one.tally = addTallies(one.tally, tallies[i]!);
        one.base = first.tally;
        countFlips(one, tallies[i]!, first, tallies[0]!);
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
    const [fault] = faults.sort((a, b) => a.tally.fault!.battle - b.tally.fault!.battle);
    if (fault) throwFault(fault.matchup, seed, fault.tally);
  }

  /** Plays a series on from where it is, until it `isSure` or the run is over. */
  async playOn(series: Series, run: Run, isSure: (tally: Tally) => boolean): Promise<Tally> {
    for (const look of looksOf(run)) {
      if (look < series.tally.battles) continue;
      await this.extend([series], run.seed, look);
      if (this.stopped || isSure(series.tally)) break;
    }
    return series.tally;
  }

  async tally(matchup: Matchup, run: Run, isSure: (tally: Tally) => boolean): Promise<Tally> {
    const tally = await this.playOn(seriesOf(matchup), run, isSure);
    this.spare(run.battles - tally.battles);
    return tally;
  }

  /** Plays each variant beside `base`, until the difference between the two `isSure`. The base's series comes first. */
  async pair(
    base: Matchup,
    variants: readonly Matchup[],
    run: Run,
    isSure: (variant: Series) => boolean,
  ): Promise<Series[]> {
    const all = [base, ...variants].map(seriesOf);
    let open = all.slice(1);
    for (const look of looksOf(run)) {
      await this.extend([all[0]!, ...open], run.seed, look);
      if (this.stopped) break;
      const left = open.filter((one) => !isSure(one));
      this.spare((open.length - left.length + Number(left.length === 0)) * (run.battles - look));
      if ((open = left).length === 0) break;
    }
    return all;
  }

  /**
   * Gives each worker whole questions, where those are many and short. Each worker that meets a fight
   * must first get to know it, which can cost more than its battles.
   */
  async inLanes<Item, Answer>(
    items: readonly Item[],
    ask: (item: Item) => Promise<Answer>,
  ): Promise<Answer[]> {
    const [answers, errors]: [Answer[], unknown[]] = [[], []];
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < items.length && errors.length === 0 && !this.stopped) {
        const i = next++;
        await ask(items[i]!).then(
          (answer) => (answers[i] = answer),
          (error: unknown) => (errors[i] = error),
        );
      }
    };
    this.isInLanes = items.length >= this.threads;
    await Promise.all(Array.from({ length: this.isInLanes ? this.threads : 1 }, work));
    this.isInLanes = false;
    if (errors.length > 0) throw errors.find(Boolean);
    return answers;
  }
}
