import type { RulesDefinition, Ruleset } from '@turnwright/game-core';
import {
  branchRandom,
  buildTrusted,
  faultResult,
  seedRandom,
  type Random,
} from '@turnwright/game-core/internal/engine';
import { kindOf } from './kinds.js';
import { playableFrom, type Matchup, type Start } from './matchup.js';
import { Results } from './results.js';
import { battleSeed, type Tally } from './tally.js';

/** Some battles of a run. Each one's luck comes from the seed and its index alone. */
export interface Batch {
  readonly seed: string;
  readonly from: number;
  readonly battles: number;
  readonly keepWinners: boolean;
}

/** A batch as plain JSON, for another thread. Only this package reads inside it. */
export interface Job {
  readonly battles: number;
}

/** @internal */
export interface Job extends Batch {
  /** A definition that has compiled before, as JSON. */
  readonly rules: string;
  readonly encounter: string;
  readonly bots: readonly string[];
  readonly start: Start | undefined;
  readonly kin: string | undefined;
}

/** `seedRandom(battleSeed(seed, index))`, for which ten battles in a row share all but the last digit's work. */
function battleRandoms(seed: string): (index: number) => Random {
  const stem = seedRandom(battleSeed(seed, ''));
  let [tens, branch] = [0, stem];
  return (index) => {
    const digit = index % 10;
    if (index - digit !== tens) {
      tens = index - digit;
      branch = branchRandom(stem, String(tens / 10));
    }
    return branchRandom(branch, '0123456789'[digit]!);
  };
}

export function playBatch(matchup: Matchup, { seed, from, battles, keepWinners }: Batch): Tally {
  const { encounter } = matchup;
  const results = new Results(encounter.teams.length);
  const player = kindOf(matchup).player(results);
  const randomOf = battleRandoms(seed);
  const winners: number[] = [];
  let fault: Tally['fault'] = null;
  let index = from;
  try {
    for (; index < from + battles; index++) {
      const winner = player.play(randomOf(index), index);
      if (keepWinners) winners.push(winner);
    }
  } catch (error) {
    fault = { ...faultResult(error).fault!, battle: index };
  }
  const figures = player.figures();
  return {
    ...figures,
    battles: index - from,
    work: figures.work + battles,
    endings: results.endings,
    health: [...results.health],
    winners,
    fault,
  };
}

/** Enough for an ablation, which takes turns among all its variants. */
const MOST_KEPT = 100;
const compiled = new Map<string, Ruleset>();

const texts = new WeakMap<Ruleset, string>();

function keep(rules: string, ruleset: Ruleset): Ruleset {
  if (compiled.size >= MOST_KEPT) compiled.delete(compiled.keys().next().value!);
  return compiled.set(rules, ruleset).get(rules)!;
}

/** Rules as a job carries them. If it is run on this thread, they are not compiled again. */
export function rulesForJob(ruleset: Ruleset): string {
  const rules = texts.get(ruleset) ?? JSON.stringify(ruleset.definition);
  texts.set(ruleset, rules);
  if (!compiled.has(rules)) keep(rules, ruleset);
  return rules;
}

/** What a worker does with each job that a `Lab` gives it. */
export function runJob(job: Job): Tally {
  const { rules, encounter, bots, start, kin } = job;
  const ruleset =
    compiled.get(rules) ?? keep(rules, buildTrusted(JSON.parse(rules) as RulesDefinition));
  return playBatch(
    { ruleset, encounter: playableFrom(ruleset, encounter, start), bots, start, kin },
    job,
  );
}
