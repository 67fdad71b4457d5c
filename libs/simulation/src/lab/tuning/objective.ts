// What a tuning aims at. Every search measures through here, and so counts as `check` does.
import type { Ruleset } from '@turnwright/game-core';
import { tidy } from '@turnwright/game-core/internal/text';
import { findTeam, matchupOf } from '../../battles/matchup.js';
import type { RunOptions, Selection } from '../../battles/simulate.js';
import { NO_BATTLES, type Tally } from '../../battles/tally.js';
import { LabError } from '../../errors.js';
import {
  checkClaims,
  claimsOf,
  verdictsOf,
  type CheckReport,
  type Claim,
  type Verdict,
} from '../check.js';
import type { BattleScheduler } from '../scheduler.js';
import { variantAt } from '../values.js';
import { requireRate } from '../fair-level.js';
import { canAffect } from './reach.js';
import type { Run } from '../../stopping.js';

/** With no `encounter`, the aim is every `expect` of `encounters`, or else of the rules. */
export interface Aim extends RunOptions, Selection {
  readonly encounter?: string;
  /** Whose `expect`, or whose win rate. The default for a win rate is the first team. */
  readonly team?: string;
  /** From 0 to 1. Without it the aim is the encounter's `expect`, or else 0.5. */
  readonly winRate?: number;
}

/** How near a win rate must come to the one that was asked for. */
const NEAR_ENOUGH = 0.02;

/** The win rate that stands in for an `expect`. Null where the rules' own are the aim. */
function wantedWinRate(ruleset: Ruleset, aim: Aim): number | null {
  const { team, winRate } = aim;
  if (aim.encounter === undefined) {
    if (team === undefined && winRate === undefined) return null;
    throw new LabError('a team and a win rate are about one encounter. Name it');
  }
  const { expect } = matchupOf(ruleset, aim.encounter, aim).encounter;
  if (winRate === undefined)
    return expect.some((one) => one.team === (team ?? one.team)) ? null : 0.5;
  requireRate(winRate);
  return winRate;
}

function claimsFor(ruleset: Ruleset, aim: Aim, wanted: number | null): Claim[] {
  const { encounter, team } = aim;
  if (encounter === undefined) return claimsOf(ruleset, aim);
  if (wanted === null) {
    const all = claimsOf(ruleset, { ...aim, encounters: [encounter] });
    return all.filter(({ expect }) => expect.team === (team ?? expect.team));
  }
  const matchup = matchupOf(ruleset, encounter, aim);
  const { key } = matchup.encounter.teams[findTeam(matchup.encounter, team)]!;
  const winRate: [number, number] = [
    Math.max(0, tidy(wanted - NEAR_ENOUGH)),
    Math.min(1, tidy(wanted + NEAR_ENOUGH)),
  ];
  return [{ matchup, expect: { team: key, bot: null, winRate, rounds: null, health: null } }];
}

/** Some claims, as a function of the values at some paths. */
export class Objective {
  /** The win rate that was asked for, or null where the claims are the rules' own. */
  readonly wanted: number | null;
  /** As the rules stand. */
  readonly claims: readonly Claim[];
  /** By claim, battles and the values that can affect it. */
  private readonly known = new Map<string, Verdict[]>();
  /** By figure and battles: the first estimate, which others on the same seeds are held against. */
  private readonly firstSeen = new Map<string, number>();
  private readonly moved = new Set<number>();
  /** For each claim, the place of its first figure among all. */
  private readonly offsets: readonly number[];
  /** Every figure of every claim, with nothing measured. */
  readonly figures: readonly Verdict[];
  /** By claim and then by path: whether it can matter. */
  private readonly reaches: readonly (readonly boolean[])[];
  private latest: { readonly values: string; readonly claims: Claim[] } | undefined;
  private checks = 0;

  constructor(
    private readonly scheduler: BattleScheduler,
    private readonly ruleset: Ruleset,
    private readonly aim: Aim,
    private readonly paths: readonly string[],
    private readonly run: Run,
  ) {
    this.wanted = wantedWinRate(ruleset, aim);
    this.claims = claimsFor(ruleset, aim, this.wanted);
    if (this.claims.length === 0)
      throw new LabError(
        'there is no `expect` to aim at. Add one, or name an encounter and a win rate',
      );
    this.reaches = this.claims.map(({ matchup }) => canAffect(paths, matchup));
    const byClaim = this.claims.map((claim) => verdictsOf(claim, NO_BATTLES));
    this.figures = byClaim.flat();
    this.offsets = byClaim.map(([first]) => this.figures.indexOf(first!));
  }

  /** Throws if the rules refuse these values. */
  claimsAt(values: readonly number[]): Claim[] {
    if (this.latest?.values === values.join()) return this.latest.claims;
    const named = Object.fromEntries(this.paths.map((path, i) => [path, values[i]!]));
    const { ruleset, variant } = variantAt(this.ruleset, named);
    const claims = claimsFor(ruleset, this.aim, this.wanted).map((claim) => ({
      ...claim,
      matchup: { ...claim.matchup, variant },
    }));
    this.latest = { values: values.join(), claims };
    return claims;
  }

  /** Whether the number in this place can move the figure in that place. */
  canMove(knob: number, figure: number): boolean {
    return this.reaches[this.offsets.findLastIndex((offset) => offset <= figure)]![knob]!;
  }

  /** One claim's figures, on the search's own seeds. It plays at most `battles`, and stops once it `isSure`. */
  async measure(
    claim: number,
    values: readonly number[],
    battles: number,
    isSure: (tally: Tally) => boolean,
  ): Promise<Verdict[]> {
    const relevant = values.filter((_, k) => this.reaches[claim]![k]);
    const key = [claim, battles, ...relevant].join();
    if (this.known.has(key)) return this.known.get(key)!;
    const varied = this.claimsAt(values)[claim]!;
    const verdicts = verdictsOf(
      varied,
      await this.scheduler.tally(
        varied.matchup,
        { ...this.run, battles, stopsWhenSure: true },
        isSure,
      ),
    );
    this.known.set(key, verdicts);
    verdicts.forEach(({ estimate }, i) => {
      const figure = this.offsets[claim]! + i;
      const first = this.firstSeen.get(`${figure} ${battles}`) ?? estimate;
      this.firstSeen.set(`${figure} ${battles}`, first);
      if (first !== estimate) this.moved.add(figure);
    });
    return verdicts;
  }

  /** Whether any two values that were tried gave this figure differently. */
  hasMoved(figure: number): boolean {
    return this.moved.has(figure);
  }

  /** On seeds of its own each time, since a search favours values that had luck. */
  checkAfresh(values: readonly number[]): Promise<CheckReport> {
    const seed = `${this.run.seed}-fresh${this.checks++ || ''}`;
    return checkClaims(this.scheduler, this.claimsAt(values), { ...this.run, seed });
  }
}
