import {
  nextFraction,
  settle,
  useAction,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { targetOf, WAITING, type Bot, type Choice, type BotContext } from './context.js';
import { Appraiser } from './appraiser.js';
import { SpreadDice, TRIALS } from './spread-dice.js';
import { sideOf, stakeOf, standing } from './standing.js';

/** What is to come is less sure than what is done now. */
const PATIENCE = 0.8;
/** Tips a tie towards attacking, since a few trials can miss a small chance to hit. */
const EAGERNESS = 1e-6;

export interface Rated {
  readonly choice: Choice;
  /** The gain over waiting, in points of health. */
  readonly value: number;
}

/** Tries each choice one action ahead, in the bot's imagination. */
export function rateChoices(scene: Scene, user: CharacterState, context: BotContext): Rated[] {
  const { state } = scene;
  const dice = new SpreadDice(nextFraction(context.dice.random));
  const appraiser = new Appraiser(scene, context, dice);
  const stake = stakeOf(state);
  const now = standing(state, user, stake);

  const rate = (choice: Choice): number => {
    let sum = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const tried = context.imagine(scene, state, dice.begin(trial));
      useAction(
        tried,
        tried.state.characters[user.index]!,
        choice.action!,
        targetOf(tried, choice),
      );
      const certain = dice.draws === 0;
      if (scene.ruleset.turns) settle(tried);
      sum += standing(tried.state, user, stake) - now;
      for (const after of tried.state.characters) {
        // A summon has counted already, for its health.
        const before = state.characters[after.index];
        if (!before) break;
        const changed = after.held !== before.held || after.own !== before.own;
        if (changed && after.health > 0 && before.health > 0)
          sum += PATIENCE * sideOf(user, after) * appraiser.gain(before, after);
      }
      if (certain) return sum;
    }
    return sum / TRIALS;
  };

  return context.choices(scene, user).map((choice) => ({
    choice,
    value: rate(choice) + (choice.action!.target === 'enemy' ? EAGERNESS : 0),
  }));
}

/** The best result one action ahead, after any that leave it the turn. It waits when nothing does any good. */
export const greedyBot: Bot = (scene, user, context) => {
  const useful = rateChoices(scene, user, context).filter(({ value }) => value > 0);
  const free = useful.filter(({ choice, value }) => !choice.action!.endsTurn && value > EAGERNESS);
  let best: Rated = { choice: WAITING, value: 0 };
  for (const rated of free.length > 0 ? free : useful) if (rated.value > best.value) best = rated;
  return best.choice;
};
