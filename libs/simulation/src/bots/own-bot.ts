import {
  legalActions,
  view,
  type GameState,
  type GameView,
  type Move,
  type Ruleset,
} from '@turnwright/game-core';
import {
  branchRandom,
  checkCommand,
  cloneState,
  findAction,
  findCharacter,
  forgetOthersChoices,
  nextFraction,
  NONE,
  paramValues,
  reservesOf,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { LabError } from '../errors.js';
import { WAITING, withParams, type Bot, type BotContext } from './context.js';

/** What a function is told when it is to act. */
export interface BotTurn {
  readonly ruleset: Ruleset;
  /** A copy, without the game's dice or other teams' secret choices. `play` and `odds` take it. */
  readonly state: GameState;
  readonly view: GameView;
  /** The id of who is to act. */
  readonly actor: string;
  /** The legal ones. */
  readonly moves: readonly Move[];
  /** From 0 up to 1. It follows the seed, as `Math.random` does not. */
  random(): number;
}

/** A bot of your own. An illegal move is a `LabError`. */
export type BotFunction = (turn: BotTurn) => Move;

function ask(choose: BotFunction, scene: Scene, user: CharacterState, { dice }: BotContext): Move {
  const { ruleset } = scene;
  const random = (): number => nextFraction(dice.random);
  const state = cloneState(scene.state);
  state.seed = undefined;
  state.random = branchRandom(dice.random, String(random()));
  forgetOthersChoices(state, [state.teams[user.team]!]);
  const move = choose({
    ruleset,
    state,
    actor: user.id,
    random,
    get view() {
      return view(ruleset, state);
    },
    get moves() {
      return legalActions(ruleset, state);
    },
  });
  const problem =
    typeof move?.action === 'string'
      ? checkCommand(scene, { ...move, type: 'act' })?.message
      : 'it gave no move. Return one of `moves`, at once and not as a promise';
  if (problem) throw new LabError(`the bot function cannot play for ${user.name}: ${problem}`);
  return move;
}

export function ownBot(choose: BotFunction): Bot {
  return {
    move(scene, user, context) {
      const { action: id, target, params } = ask(choose, scene, user, context);
      const action = findAction(scene.ruleset, user, id);
      if (!action) return WAITING;
      return {
        action: params ? withParams(action, paramValues(action, params)) : action,
        target: target == null ? NONE : findCharacter(scene.state, target)!.index,
      };
    },
    replace(scene, leaver, context) {
      const { target } = ask(choose, scene, leaver, context);
      const reserves = reservesOf(scene.state, leaver.team);
      return reserves.find(({ id }) => id === target) ?? reserves[0]!;
    },
  };
}
