import type { GameState } from '@turnwright/game-core';
import {
  cloneState,
  MoveList,
  NONE,
  Scene,
  SeededDice,
  type Action,
  type CharacterState,
  type Dice,
  type Random,
  revertState,
} from '@turnwright/game-core/internal/engine';

/** A null action waits, or sends in the reserve that is its target. The target is an index, so that a choice also fits a copy of the state. */
export interface Choice {
  readonly action: Action | null;
  readonly target: number;
}

export const WAITING: Choice = { action: null, target: NONE };

export interface Bot {
  move(scene: Scene, user: CharacterState, context: BotContext): Choice;
  /** Who takes the place of one who has fallen or fled. */
  replace(scene: Scene, leaver: CharacterState, context: BotContext): CharacterState;
}

/** A bot's choice for whoever is to act. */
export function decide(bot: Bot, scene: Scene, context: BotContext): Choice {
  const { state } = scene;
  const user = state.characters[state.current]!;
  if (!state.replacing) return bot.move(scene, user, context);
  return { action: null, target: bot.replace(scene, user, context).index };
}

/** The same action with other values for its params, as a learned copy has. */
export const withParams = (action: Action, values: readonly number[]): Action => ({
  ...action,
  values,
});

/** What bots think with. Its dice are apart from the game's, so no bot sees the rolls to come. */
export class BotContext {
  readonly dice: SeededDice;
  /** Without those that flee, which only tactics may ask for. */
  readonly moves = new MoveList(false);
  /** How many imagined states it has played in, which measures what a battle costs. */
  work = 0;

  constructor(random: Random) {
    this.dice = new SeededDice(random);
  }

  /** A copy of the game to try things in, which rolls `dice` and not the game's own. */
  imagine({ ruleset }: Scene, state: GameState, dice: Dice): Scene {
    const scene = new Scene(ruleset, cloneState(state));
    scene.dice = dice;
    this.work++;
    return scene;
  }

  /** Makes such a copy as `state` again, after one action. That is cheaper than a new one. */
  again(copy: Scene, state: GameState, dice: Dice): Scene {
    revertState(copy.state, state);
    copy.dice = dice;
    copy.beginCommand();
    this.work++;
    return copy;
  }

  /** Every legal choice but waiting. */
  choices(scene: Scene, user: CharacterState): Choice[] {
    const { count, actions, targets } = this.moves.fill(scene, user);
    const choices: Choice[] = [];
    for (let i = 0; i < count; i++) choices.push({ action: actions[i]!, target: targets[i]! });
    return choices;
  }
}

export function targetOf({ state }: Scene, { target }: Choice): CharacterState | null {
  return target === NONE ? null : state.characters[target]!;
}
