import {
  forgetOthersChoices,
  takeTurn,
  useAction,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { targetOf, WAITING, type BotContext, type Choice } from './context.js';
import { SpreadDice, TRIALS } from './spread-dice.js';
import { healthOfSide, isHostile } from './standing.js';

// A set-up does little now, and pays within a few turns. It is found by playing those turns while
// everyone else waits: the set-up once or several times, and then the hardest blow each turn.

const TURNS = 5;
const MOST_SET_UPS = 3;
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

export class Planner {
  private hurtsAtOnce = false;
  private readonly dice = new SpreadDice(0.1);
  private readonly lastWork: number;
  /** The traits that the plans tried have given to anyone. */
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
    for (const choice of this.choicesIn(scene)) {
      if (!isHostile(scene.state, this.user, choice)) continue;
      const dice = new SpreadDice(0.1).begin(trial);
      const tried = this.context.imagine(scene, scene.state, dice);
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
          for (const { trait } of held) this.marks.add(trait);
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
    const choices = this.choicesIn(this.scene).filter(({ action }) => ids?.has(action!.id) ?? true);
    // One play of the turns takes a try of each action in each.
    if (this.context.work + choices.length * TURNS * TRIALS > this.lastWork) return gains;
    const plain = this.meanHarm(null, 0);
    for (const choice of choices) {
      const { id } = choice.action!;
      this.hurtsAtOnce = false;
      for (let setUps = 1; setUps <= MOST_SET_UPS && this.context.work < this.lastWork; setUps++) {
        const harm = this.meanHarm(choice, setUps);
        const pays = harm > plain * (this.hurtsAtOnce ? MARGIN_OF_A_BLOW : MARGIN);
        if (!pays || harm - plain <= (gains.get(id) ?? 0)) continue;
        // While the best blow can still be paid for, gathering for the next can wait.
        if (!ids || harm >= this.meanHarm(choice, setUps, 1)) gains.set(id, harm - plain);
      }
    }
    return gains;
  }
}
