import type { GameEvent } from '@turnwright/game-core';
import { lossOf, type Campaign, type Random } from '@turnwright/game-core/internal/engine';
import { shareStrengths } from '../bots/road/known-strengths.js';
import { campaignReportOf, type CampaignReport } from '../campaigns/report.js';
import { CampaignRunner } from '../campaigns/runner.js';
import { Battlefield } from './battle.js';
import type { Matchup } from './matchup.js';
import { reportOf, type SimulationReport } from './report.js';
import type { Results } from './results.js';
import { Scorer } from './scorer.js';
import type { Tally } from './tally.js';

/** One way to play a battle, and the figures that it keeps besides the results. */
interface Player {
  /** Gives the winner's place, or -1 for a draw. */
  play(random: Random, index: number): number;
  figures(): Pick<
    Tally,
    'actions' | 'work' | 'characters' | 'sources' | 'fled' | 'fights' | 'options'
  >;
}

function fightPlayer(matchup: Matchup, results: Results): Player {
  const scorer = new Scorer(matchup);
  const battlefield = new Battlefield(matchup, scorer);
  return {
    play(random, index) {
      const state = battlefield.fight(random);
      const winner = state.teams.indexOf(state.outcome!.winner!);
      scorer.finished(state);
      results.add(index, winner, state.round, state.characters);
      return winner;
    },
    figures: () => ({
      actions: scorer.actions,
      work: scorer.actions + battlefield.context.work,
      characters: [...scorer.characters],
      sources: [...scorer.sources],
      fled: [...scorer.fled],
      fights: [],
      options: [],
    }),
  };
}

function campaignPlayer(matchup: Matchup, campaign: Campaign, results: Results): Player {
  if (matchup.kin) shareStrengths(campaign, matchup.kin);
  const runner = new CampaignRunner(matchup, campaign);
  return {
    play(random, index) {
      const journey = runner.play(random);
      const loss = lossOf(journey);
      const winner = loss === null ? 0 : loss === 'draw' ? -1 : 1;
      results.add(index, winner, runner.rounds, journey.members);
      return winner;
    },
    figures: () => ({
      actions: runner.moves,
      work: runner.moves + runner.context.work,
      characters: [],
      sources: [],
      fled: [],
      fights: [...runner.figures],
      options: [...runner.options],
    }),
  };
}

/** All that the lab does differently for a single fight and for a campaign. */
interface Kind {
  /** The keys of the encounters that are fought. */
  readonly encounters: readonly string[];
  player(results: Results): Player;
  /** Plays it once, into `events`. */
  replay(random: Random, events: GameEvent[]): void;
  report(seed: string, tally: Tally): SimulationReport | CampaignReport;
}

export function kindOf(matchup: Matchup): Kind {
  const { encounter } = matchup;
  if (encounter.kind === 'fight')
    return {
      encounters: [encounter.key],
      player: (results) => fightPlayer(matchup, results),
      replay: (random, events) => void new Battlefield(matchup, null, events).fight(random),
      report: (seed, tally) => reportOf(matchup, seed, tally),
    };
  return {
    encounters: encounter.fights.map((fight) => fight.encounter.key),
    player: (results) => campaignPlayer(matchup, encounter, results),
    replay: (random, events) => void new CampaignRunner(matchup, encounter, events).play(random),
    report: (seed, tally) => campaignReportOf(matchup, seed, tally),
  };
}
