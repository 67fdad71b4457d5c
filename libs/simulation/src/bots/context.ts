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
} from '@turnwright/game-core/internal/engine';

/** A null action waits, or sends in the reserve that is its target. The target is an index, so that a choice also fits a copy of the state. */
export interface Choice {
  readonly action: Action | null;
  readonly target: number;
}

export const WAITING: Choice = { action: null, target: NONE };

export type Bot = (scene: Scene, user: CharacterState, context: BotContext) => Choice;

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
