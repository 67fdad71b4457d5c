import {
  endIfDecided,
  isAlive,
  isCombatant,
  MAX_HEALTH,
  nextFraction,
  revertState,
  timeOf,
  useAction,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { Appraiser } from './appraiser.js';
import { targetOf, WAITING, type Bot, type BotContext, type Choice } from './context.js';
import { findPlans } from './plans.js';
import { SpreadDice, TRIALS } from './spread-dice.js';
import { healthOfSide, isHostile, sideOf, stakeOf, standing } from './standing.js';
import { TypicalMoment } from './typical-moment.js';

/** What is to come is less sure than what is done now. */
const PATIENCE = 0.8;
/** Tips a tie towards attacking, since a few trials can miss a small chance to hit. */
const EAGERNESS = 1e-6;
/** An action that takes less time than this is rated as if it took this. */
const QUICKEST = 0.1;
/** The pace below which a fight counts as stalled: the enemy's health gone in so many rounds, after a few of grace. */
const SLOWEST_WIN = 25;
const GRACE = 3;

export interface Rated {
  readonly choice: Choice;
  /** The gain over waiting, in points of health. */
  readonly value: number;
  /** Whether it takes health from an enemy, gives some to an ally, or begins a plan. */
  readonly advances: boolean;
}

/** Tries choices one action ahead, all in one copy of the game and on the same few draws. */
class Rater {
  private readonly dice: SpreadDice;
  private readonly tried: Scene;
  private readonly appraiser: Appraiser;
  private readonly stake: number;
  private readonly now: number;
  private advanced = false;
  /** Of the choice last rated in full: the trial in which it did best, and what it gained there. */
  private luckiest = 0;
  private luckiestValue = 0;

  constructor(
    private readonly scene: Scene,
    private readonly user: CharacterState,
    private readonly context: BotContext,
    typical: TypicalMoment,
  ) {
    this.dice = new SpreadDice(nextFraction(context.dice.random));
    this.tried = context.imagine(scene, scene.state, this.dice);
    this.appraiser = new Appraiser(scene, context, typical);
    this.stake = stakeOf(scene.state);
    this.now = standing(scene.state, user, this.stake);
  }

  private play(choice: Choice, trial: number): number {
    const { tried, user } = this;
    const [{ characters }, { state }] = [tried.state, this.scene];
    this.context.work++;
    this.dice.begin(trial);
    tried.beginCommand();
    useAction(tried, characters[user.index]!, choice.action!, targetOf(tried, choice));
    if (tried.ruleset.turns.isFight) endIfDecided(tried);
    let value = standing(tried.state, user, this.stake) - this.now;
    // A summon has counted already, for its health.
    for (let i = 0; i < state.characters.length; i++) {
      const [before, after] = [state.characters[i]!, characters[i]!];
      if (after.health !== before.health)
        this.advanced ||= sideOf(user, after) * (after.health - before.health) > 0;
      const changed = after.held !== before.held || after.own !== before.own;
      if (changed && isAlive(after) && isAlive(before))
        value += PATIENCE * sideOf(user, after) * this.appraiser.gain(before, after);
      if (after.nextTurn !== before.nextTurn)
        value += PATIENCE * sideOf(user, after) * this.appraiser.gainInTime(before, after);
    }
    // A quick blow can be struck more often, unless it ends the fight.
    if (choice.action!.time && value > 0 && !tried.state.outcome)
      value /= Math.max(QUICKEST, timeOf(tried, characters[user.index]!, choice.action));
    revertState(tried.state, state);
    return value;
  }

  private rate(choice: Choice): Rated {
    let [sum, trials] = [0, 0];
    this.advanced = false;
    this.luckiestValue = -Infinity;
    do {
      const value = this.play(choice, trials);
      if (value > this.luckiestValue) [this.luckiest, this.luckiestValue] = [trials, value];
      sum += value;
    } while (++trials < TRIALS && this.dice.draws > 0);
    const value = sum / trials + (choice.action!.target === 'enemy' ? EAGERNESS : 0);
    return { choice, value, advances: this.advanced };
  }

  /** An action is rated in full on its weakest target, and on another only if that does better with the same luck. */
  rateAction(choices: readonly Choice[], into: Rated[], everyTarget: boolean): void {
    const { characters } = this.scene.state;
    const weakest = choices.reduce((a, b) =>
      characters[b.target]!.health < characters[a.target]!.health ? b : a,
    );
    into.push(this.rate(weakest));
    for (const choice of choices) {
      if (choice === weakest) continue;
      if (everyTarget || this.play(choice, this.luckiest) > this.luckiestValue)
        into.push(this.rate(choice));
    }
  }
}

/** With `everyTarget`, no legal choice is left out. */
export function rateChoices(
  scene: Scene,
  user: CharacterState,
  context: BotContext,
  everyTarget = false,
): Rated[] {
  const typical = new TypicalMoment(scene.ruleset, scene.state);
  const rater = new Rater(scene, user, context, typical);
  const legal = context.choices(scene, user);
  const ratings: Rated[] = [];
  for (let from = 0, to = 1; from < legal.length; from = to++) {
    while (legal[to]?.action === legal[from]!.action) to++;
    rater.rateAction(legal.slice(from, to), ratings, everyTarget);
  }
  const plans = findPlans(scene, user, context, typical);
  return plans.size === 0 ? ratings : withPlans(scene, user, ratings, plans);
}

/** A plan is measured against plain blows, so it is worth the best of those and its gain. */
function withPlans(
  { state }: Scene,
  user: CharacterState,
  ratings: readonly Rated[],
  plans: ReadonlyMap<string, number>,
): Rated[] {
  const blow = Math.max(
    0,
    ...ratings.map(({ choice, value }) => (isHostile(state, user, choice) ? value : 0)),
  );
  // No plan gains more than two plain blows would leave.
  const left = healthOfSide(state, user, -1) - 2 * blow;
  return ratings.map((rated) => {
    const { action, target } = rated.choice;
    const gain = Math.min(plans.get(action!.id) ?? 0, left);
    const isAsPlanned = action!.target !== 'ally' || !action!.aimed || target === user.index;
    return gain > 0 && isAsPlanned
      ? { ...rated, value: Math.max(rated.value, blow + gain * PATIENCE), advances: true }
      : rated;
  });
}

/** Whether the user's side is doing too little harm ever to win, as when it stuns and never strikes. */
function isStalling({ state, ruleset }: Scene, user: CharacterState): boolean {
  if (state.round <= GRACE) return false;
  let most = 0;
  for (const other of state.characters)
    if (isCombatant(other) && sideOf(user, other) < 0) most += other.stats[MAX_HEALTH]!;
  const rounds = Math.min(SLOWEST_WIN, ruleset.turns.maxRounds / 2);
  return 1 - healthOfSide(state, user, -1) / most < (state.round - GRACE) / rounds;
}

function bestOf(ratings: readonly Rated[], counts: (rated: Rated) => boolean): Rated | undefined {
  let best: Rated | undefined;
  for (const rated of ratings)
    if (counts(rated) && !(best && best.value >= rated.value)) best = rated;
  return best;
}

/** The best result one action ahead, or the start of a plan. What leaves it the turn comes first. */
export const greedyBot: Bot = (scene, user, context) => {
  const ratings = rateChoices(scene, user, context);
  const best =
    bestOf(ratings, ({ choice, value }) => !choice.action!.endsTurn && value > EAGERNESS) ??
    bestOf(ratings, ({ value }) => value > 0);
  if (best?.advances || best?.choice.action!.endsTurn === false || !isStalling(scene, user))
    return best?.choice ?? WAITING;
  return (bestOf(ratings, ({ advances }) => advances) ?? best)?.choice ?? WAITING;
};
