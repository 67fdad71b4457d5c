import {
  forgetOthersChoices,
  takeTurn,
  useAction,
  type CharacterState,
  type Scene,
  poolValue,
} from '@turnwright/game-core/internal/engine';
import { targetOf, WAITING, type BotContext, type Choice } from '../context.js';
import { SpreadDice, TRIALS } from '../spread-dice.js';
import { healthOfSide, isHostile } from '../standing.js';

// A set-up does little now, and pays within a few turns. It is found by playing those turns while
// everyone else waits: the set-up once or several times, and then the hardest blow each turn.

const TURNS = 5;
const SET_UPS = [1, 2, 3];
/** Harm a turn later is worth this much. Without it, a plan could always begin tomorrow. */
const DISCOUNT = 0.85;
/** A plan must beat plain blows by this, since the enemy will not really wait. */
const MARGIN = 1.05;
/** What also hurts at once is weighed one action ahead, unless its plan beats plain blows by this. */
const MARGIN_OF_A_BLOW = 1.6;
/** Imagined actions, times the members, for one look at a character's plans. It bounds the time in a crowd. */
const BUDGET = 100_000;

const sameAction = (a: Choice, b: Choice): boolean => a.action?.id === b.action?.id;

const roundsInto = ({ state, ruleset }: Scene): number =>
  state.time === undefined ? state.round : state.time / ruleset.turns.roundLength;

/** Dice that fall fairly well, and always the same, so that one trial says everything. */
class LikelyDice extends SpreadDice {
  override roll(count: number, sides: number): number {
    return count * Math.ceil(0.75 * sides);
  }

  override chance(probability: number): boolean {
    return probability >= 0.5;
  }
}

export class Planner {
  private hurtsAtOnce = false;
  private dice = new SpreadDice(0.1);
  /** The traits that the plan last played has given to anyone. */
  private readonly given = new Set<number>();
  private readonly lastWork: number;
  /** The same for all the plans that pay. */
  readonly marks = new Set<number>();

  constructor(
    private readonly scene: Scene,
    private readonly user: CharacterState,
    private readonly context: BotContext,
  ) {
    this.lastWork = context.work + BUDGET / scene.state.characters.length;
  }

  /** Each legal action once, on the enemy with least health or else on the user. */
  private choicesIn(scene: Scene): Choice[] {
    const { characters } = scene.state;
    const user = characters[this.user.index]!;
    const rank = (choice: Choice): number =>
      isHostile(scene.state, user, choice)
        ? (characters[choice.target]?.health ?? 0)
        : choice.target === user.index
          ? Number.MAX_VALUE
          : Infinity;
    const best: Choice[] = [];
    for (const choice of this.context.choices(scene, user)) {
      const last = best.at(-1);
      if (!last || !sameAction(last, choice)) best.push(choice);
      else if (rank(choice) < rank(last)) best[best.length - 1] = choice;
    }
    return best;
  }

  private hardestBlow(scene: Scene, trial: number): Choice {
    let [best, least] = [WAITING, healthOfSide(scene.state, this.user, -1)];
    const dice = this.dice instanceof LikelyDice ? this.dice : new SpreadDice(0.1);
    const tried = this.context.imagine(scene, scene.state, dice);
    for (const choice of this.choicesIn(scene)) {
      if (!isHostile(scene.state, this.user, choice)) continue;
      this.context.again(tried, scene.state, dice.begin(trial));
      useAction(
        tried,
        tried.state.characters[this.user.index]!,
        choice.action!,
        targetOf(tried, choice),
      );
      const left = healthOfSide(tried.state, this.user, -1);
      // A blow that misses in this trial still beats a wait, which would miss in every turn of it.
      const isUnlucky = best === WAITING && left === least && dice.draws > 0;
      if (left < least || isUnlucky) [best, least] = [choice, left];
    }
    return best;
  }

  /** Only what leaves something behind, besides wounds and its price, can be a set-up. */
  private leavesAMark(choice: Choice): boolean {
    const { state } = this.scene;
    const tried = this.context.imagine(this.scene, state, new LikelyDice(0));
    useAction(
      tried,
      tried.state.characters[this.user.index]!,
      choice.action!,
      targetOf(tried, choice),
    );
    const { characters, variables } = tried.state;
    const hasGained = (after: CharacterState, before: CharacterState): boolean =>
      tried.ruleset.pools.some(
        (pool) => poolValue(tried.state, after, pool) > poolValue(state, before, pool),
      );
    return (
      variables !== state.variables ||
      characters.some((after, i) => {
        const before = state.characters[i];
        return after.held !== before?.held || after.own !== before.own || hasGained(after, before);
      })
    );
  }

  private isToAct({ state }: Scene): boolean {
    return state.current === this.user.index && !state.replacing;
  }

  /** One choice of the user's, and everyone else's waits up to its next. */
  private playTurn(scene: Scene, choice: Choice): void {
    const { state } = scene;
    takeTurn(scene, state.characters[this.user.index]!, choice.action, targetOf(scene, choice));
    const lastRound = state.round + TURNS;
    while (!state.outcome && !this.isToAct(scene) && state.round < lastRound)
      takeTurn(scene, state.characters[state.current]!, null, null);
  }

  /** After `first`, a set-up goes on with an action that it has just opened, or else with itself. */
  private harmOf(first: Choice | null, setUps: number, trial: number, delay: number): number {
    const scene = this.context.imagine(this.scene, this.scene.state, this.dice.begin(trial));
    const { state } = scene;
    forgetOthersChoices(state, [state.teams[this.user.team]!]);
    let [harm, weight, last] = [0, 1, first];
    let open: Choice[] = [];
    for (let turn = 0; turn < TURNS && !state.outcome && this.isToAct(scene); turn++) {
      const [before, round] = [healthOfSide(state, this.user, -1), roundsInto(scene)];
      // Or a plan could seem to pay by luck alone, and be begun again and again.
      this.dice.beginTurn(turn);
      let setsUp = turn >= delay && turn < delay + setUps;
      if (setsUp) {
        const old = turn === delay ? null : open;
        open = this.choicesIn(scene);
        const opened =
          old && open.find((choice) => !old.some((other) => sameAction(other, choice)));
        const next = opened ?? open.find((choice) => sameAction(choice, last!));
        [setsUp, last] = [next !== undefined, next ?? last];
      }
      this.playTurn(scene, setsUp ? last! : this.hardestBlow(scene, trial));
      if (setsUp)
        for (const { held } of state.characters)
          for (const { trait } of held) this.given.add(trait);
      if (turn === 0) this.hurtsAtOnce ||= healthOfSide(state, this.user, -1) < before;
      harm += weight * (before - healthOfSide(state, this.user, -1));
      weight *= DISCOUNT ** (roundsInto(scene) - round);
    }
    return harm;
  }

  private meanHarm(first: Choice | null, setUps: number, delay = 0): number {
    let sum = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      sum += this.harmOf(first, setUps, trial, delay);
      if (trial === 0 && this.dice.draws === 0) return sum;
    }
    return sum / TRIALS;
  }

  /** By action id, for those of `ids` that begin a plan which pays: how much more it does than plain blows. */
  paying(ids?: ReadonlySet<string>): Map<string, number> {
    const gains = new Map<string, number>();
    const choices = this.choicesIn(this.scene).filter(
      (choice) => ids?.has(choice.action!.id) ?? this.leavesAMark(choice),
    );
    if (choices.length === 0) return gains;
    // One play of the turns takes a try of each action in each.
    if (this.context.work + choices.length * TURNS * TRIALS > this.lastWork) return gains;
    const hopeful = this.screen(choices);
    const plain = hopeful.length > 0 ? this.meanHarm(null, 0) : 0;
    for (const { choice, setUps } of hopeful) {
      if (this.context.work > this.lastWork) break;
      const { id } = choice.action!;
      const harm = this.harmIfItPays(choice, setUps, plain);
      if (harm - plain <= (gains.get(id) ?? 0)) continue;
      for (const trait of this.given) this.marks.add(trait);
      // While the best blow can still be paid for, gathering for the next can wait.
      if (!ids || harm >= this.meanHarm(choice, setUps, 1)) gains.set(id, harm - plain);
    }
    return gains;
  }

  /** 0 for a plan that does not beat `plain` blows by enough. */
  private harmIfItPays(choice: Choice, setUps: number, plain: number): number {
    this.hurtsAtOnce = false;
    this.given.clear();
    const harm = this.meanHarm(choice, setUps);
    return harm > plain * (this.hurtsAtOnce ? MARGIN_OF_A_BLOW : MARGIN) ? harm : 0;
  }

  /** Most plans fail on the likeliest dice, and need no more trials. Where those dice miss, they say nothing. */
  private screen(choices: readonly Choice[]): { choice: Choice; setUps: number }[] {
    const { dice } = this;
    this.dice = new LikelyDice(0);
    const plain = this.meanHarm(null, 0);
    const hopeful = choices
      .flatMap((choice) => SET_UPS.map((setUps) => ({ choice, setUps })))
      .filter(
        ({ choice, setUps }) =>
          this.context.work < this.lastWork &&
          (plain === 0 || this.harmIfItPays(choice, setUps, plain) > 0),
      );
    this.dice = dice;
    return hopeful;
  }
}
