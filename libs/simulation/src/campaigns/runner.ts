import type { GameEvent, CampaignState } from '@turnwright/game-core';
import {
  afterFightCommand,
  branchRandom,
  emptyCampaign,
  hasPartyFled,
  isCombatant,
  isStop,
  isWon,
  Journey,
  lossOf,
  performOnRoad,
  Scene,
  seedRandom,
  setOut,
  type Campaign,
  type FightTask,
  type Random,
  type StopTask,
  cloneCampaign,
  type ChoiceTask,
} from '@turnwright/game-core/internal/engine';
import { playOut } from '../battles/battle.js';
import type { Matchup } from '../battles/matchup.js';
import { healthShare } from '../battles/results.js';
import { FIGHT_FIGURES, FINE_PARTS } from '../battles/tally.js';
import { botInFight, findBot } from '../bots/bots.js';
import { BotContext, type Bot } from '../bots/context.js';
import { isGoingRound, roadCommand } from '../bots/road/road.js';

export const stopsOf = ({ blocks }: Campaign): StopTask[] => blocks.flat().filter(isStop);

export const choicesOf = (campaign: Campaign): ChoiceTask[] =>
  stopsOf(campaign)
    .filter((stop) => stop.kind === 'choice')
    // As in the file, where a choice comes before those inside its options.
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));

/** Plays one campaign from start to end, as often as asked, in place and on the one engine. */
export class CampaignRunner {
  readonly context = new BotContext(seedRandom(0));
  /** Those of each fight, and then for each stop how often the bot was stopped there. */
  readonly figures: Float64Array;
  /** As in a tally. */
  readonly options: Float64Array;
  /** The place of each choice's first option among all. */
  private readonly firstOptions = new Map<unknown, number>();
  /** Moves in all of its plays, and rounds in the latest. */
  moves = 0;
  rounds = 0;
  /** By fight, and then by team. */
  private readonly bots: readonly (readonly Bot[])[];

  constructor(
    private readonly matchup: Matchup,
    private readonly campaign: Campaign,
    private readonly events: GameEvent[] | null = null,
  ) {
    const {
      ruleset,
      bots: [party, enemies],
    } = matchup;
    this.figures = new Float64Array(
      campaign.fights.length * FIGHT_FIGURES.length + stopsOf(campaign).length,
    );
    let options = 0;
    for (const choice of choicesOf(campaign)) {
      this.firstOptions.set(choice, options);
      options += choice.options.length;
    }
    this.options = new Float64Array(2 * options);
    this.bots = campaign.fights.map(({ encounter: { key, teams }, team }) =>
      teams.map((_, t) =>
        findBot(
          ruleset,
          key,
          botInFight(ruleset, campaign.key, key, (t === team ? party : enemies)!),
        )!,
      ),
    );
  }

  private fight(journey: Journey): void {
    const { state, members } = journey;
    const { row } = journey.task as FightTask;
    const count = (figure: number, amount: number): void =>
      void (this.figures[row * FIGHT_FIGURES.length + figure]! += amount);
    const fighters = members.filter(isCombatant);
    count(FIGHT_FIGURES.plays, 1);
    count(FIGHT_FIGURES.health, healthShare(members, 0));
    count(
      FIGHT_FIGURES.level,
      Math.round(
        (fighters.reduce((sum, { level }) => sum + level, 0) / fighters.length) * FINE_PARTS,
      ),
    );
    if (state.stage !== 'fight') performOnRoad(journey, { type: 'proceed' });
    const fight = state.fight!;
    if (fight.outcome === null) {
      this.moves += playOut(
        new Scene(journey.ruleset, fight, this.events),
        this.bots[row]!,
        this.context,
      );
      afterFightCommand(journey);
    }
    const loss = lossOf(journey);
    count(FIGHT_FIGURES.wins, Number(isWon(journey) && loss !== 'fight'));
    count(FIGHT_FIGURES.ends, Number(loss === 'fight' || loss === 'draw'));
    count(FIGHT_FIGURES.draws, Number(loss === 'draw'));
    count(FIGHT_FIGURES.fled, Number(hasPartyFled(journey)));
    count(FIGHT_FIGURES.rounds, fight.round);
    this.rounds += fight.round;
  }

  /** It counts as lost on the road. */
  private giveUp(journey: Journey): void {
    const { campaign } = this;
    const stop = stopsOf(campaign).indexOf(journey.task as StopTask);
    this.figures[campaign.fights.length * FIGHT_FIGURES.length + stop]!++;
    journey.state.cursors = [];
    journey.end(false);
  }

  private begin(random: Random): Journey {
    const { ruleset, start } = this.matchup;
    if (!start?.state) {
      const journey = new Journey(
        ruleset,
        emptyCampaign(ruleset, this.campaign, random),
        this.events,
      );
      setOut(journey, start?.teams?.[0]!.members);
      return journey;
    }
    const state = cloneCampaign(start.state as CampaignState);
    state.dice = branchRandom(random, 'f');
    if (state.stage === 'fight') state.fight!.random = branchRandom(random, 'n');
    state.party.random = random;
    return new Journey(ruleset, state, this.events);
  }

  /** The finished journey. Throws a `FaultError` if the rules are at fault. */
  play(random: Random): Journey {
    this.context.dice.random = branchRandom(random, 'b');
    this.rounds = 0;
    const journey = this.begin(random);
    const { state } = journey;
    const taken = new Set<number>();
    if (state.stage === 'fight') this.fight(journey);
    while (state.stage !== 'won' && state.stage !== 'lost') {
      if (isGoingRound(journey)) {
        this.giveUp(journey);
        break;
      }
      const command = roadCommand(journey, this.context);
      if (command.type === 'choose')
        taken.add(this.firstOptions.get(journey.task)! + command.option);
      if (command.type === 'proceed' && state.stage === 'beforeFight') this.fight(journey);
      else performOnRoad(journey, command);
    }
    for (const option of taken) {
      this.options[2 * option]!++;
      this.options[2 * option + 1]! += Number(state.stage === 'won');
    }
    return journey;
  }
}
