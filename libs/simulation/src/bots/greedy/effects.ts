import type { GameState } from '@turnwright/game-core';
import {
  isAlive,
  isCandidate,
  MANA,
  manaOf,
  MAX_HEALTH,
  MAX_MANA,
  priceInScratch,
  Scene,
  unlessFault,
  useAction,
  waitOf,
  type Action,
  type CharacterState,
  type Dice,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';
import { sideOf } from '../standing.js';
import { Trials, type Trial } from '../trials.js';
import { Appraiser } from './appraiser.js';
import type { Outfit, TypicalMoment } from './typical-moment.js';

// Most actions do the same each time, given the traits of their user and their target. So that is
// measured once, in the typical moment, and then only held against everyone's health.

/** What an action does to one character. */
export interface Impact {
  /** Each change of health that may come of it, with its chance. */
  readonly changes: readonly number[];
  readonly chances: readonly number[];
  /** Their lowest and highest, their mean, and that of their squares. */
  readonly least: number;
  readonly most: number;
  readonly mean: number;
  readonly square: number;
  /** Means. `lasting` is what its new conditions are worth to its own side. The price is not in `mana`. */
  readonly lasting: number;
  readonly mana: number;
}

export interface Effect {
  /** Null where the user is the target. */
  readonly onTarget: Impact | null;
  readonly onUser: Impact;
  readonly cost: number;
}

type Change = readonly [health: number, lasting: number, mana: number];

/** How long a condition is taken to have left. */
const TURNS_LEFT = 2;
/** The share of its health that leaves a friend room for healing, and the user room either way. */
const HURT = 0.1;
const HALF = 0.5;

function impactOf(trials: readonly Trial<readonly Change[] | null>[], who: number): Impact {
  const [changes, chances]: [number[], number[]] = [[], []];
  let [mean, square, lasting, mana] = [0, 0, 0, 0];
  for (const { result, chance } of trials) {
    const change = result![who]!;
    const known = changes.indexOf(change[0]);
    if (known >= 0) chances[known]! += chance;
    else chances[changes.push(change[0]) - 1] = chance;
    mean += change[0] * chance;
    square += change[0] ** 2 * chance;
    lasting += change[1] * chance;
    mana += change[2] * chance;
  }
  const [least, most] = [Math.min(...changes), Math.max(...changes)];
  return { changes, chances, least, most, mean, square, lasting, mana };
}

const isUnchanged = (before: CharacterState, after: CharacterState): boolean =>
  before.health === after.health &&
  before.held === after.held &&
  before.own === after.own &&
  before.pools === after.pools &&
  before.nextTurn === after.nextTurn;

/** Measures the effects of one character's actions on another, or on itself. */
export class Sparring {
  private readonly trials = new Trials(24, 23);
  private readonly scene: Scene;
  private readonly appraiser: Appraiser;
  /** The user, and then the target unless that is the user. */
  private readonly pair: CharacterState[];

  constructor(
    typical: TypicalMoment,
    pair: readonly Outfit[],
    private readonly context: BotContext,
  ) {
    const outfits = pair.map(({ index, held, own }) => ({
      index,
      own,
      held: held.map((one) => ({ ...one, turns: one.turns && TURNS_LEFT })),
    }));
    const state = typical.state(...outfits);
    this.scene = new Scene(typical.ruleset, state);
    this.appraiser = new Appraiser(this.scene, context, typical);
    this.pair = pair.map(({ index }) => state.characters[index]!);
  }

  /** Null where there is more to it, as when it reaches a third character. */
  measure(action: Action): Effect | null {
    return unlessFault(() => this.effectOf(action), null);
  }

  private effectOf(action: Action): Effect | null {
    const { context, scene, pair } = this;
    const { cost } = priceInScratch(scene, pair[0]!, action);
    const start = this.startFor(action, cost);
    const tried = context.imagine(scene, start, context.dice);
    const trials = this.trials.run((dice) => this.play(tried, start, action, dice, cost));
    if (trials.some(({ result }) => result === null)) return null;
    return { onUser: impactOf(trials, 0), onTarget: pair[1] ? impactOf(trials, 1) : null, cost };
  }

  /** Health and mana are set where no limit hides what the action does. An area has no other targets. */
  private startFor(action: Action, cost: number): GameState {
    const scene = this.context.imagine(this.scene, this.scene.state, this.context.dice);
    const { characters, time } = scene.state;
    const [user, target = user!] = this.pair.map(({ index }) => characters[index]!);
    for (const one of characters) {
      const isFriend = sideOf(user!, one) > 0;
      if (one === user || one === target) {
        one.health = one.stats[MAX_HEALTH]! * (one !== target ? HALF : isFriend ? HURT : 1);
        const mana = one === user ? cost : isFriend ? 0 : one.stats[MAX_MANA]!;
        one.pools = one.pools.with(MANA, mana);
        if (time !== undefined) one.nextTurn = time + waitOf(scene, one);
      } else if (action.area !== 'one' && isCandidate(scene, action.target, user!, one))
        one.offField = 'gone';
    }
    return scene.state;
  }

  private play(
    tried: Scene,
    start: GameState,
    action: Action,
    dice: Dice,
    cost: number,
  ): Change[] | null {
    const { characters } = this.context.again(tried, start, dice).state;
    const [user, target] = [this.pair[0]!.index, this.pair.at(-1)!.index];
    useAction(tried, characters[user]!, action, action.aimed ? characters[target]! : null);
    if (characters.length > start.characters.length || !isAlive(characters[user]!)) return null;
    for (let i = 0; i < characters.length; i++) {
      const [before, after] = [start.characters[i]!, characters[i]!];
      if (after.offField !== before.offField || after.origin !== before.origin) return null;
      if (i !== user && i !== target && !isUnchanged(before, after)) return null;
    }
    return this.pair.map(({ index }): Change => {
      const [before, after] = [start.characters[index]!, characters[index]!];
      if (!isAlive(after)) return [-before.stats[MAX_HEALTH]!, 0, 0];
      const mana = manaOf(after) - manaOf(before) + (index === user ? cost : 0);
      return [after.health - before.health, this.appraiser.gain(before, after), mana];
    });
  }
}
