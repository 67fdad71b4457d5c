import type { GameState, Move, Ruleset } from '@turnwright/game-core';
import {
  isAlive,
  cloneState,
  priceInScratch,
  findAction,
  findCharacter,
  isLegalTarget,
  paramValues,
  payFor,
  priceAction,
  Scene,
  useAction,
  type Action,
  type CharacterState,
  type Dice,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { EffectTally, asOneAmount, type EffectOdds } from './effects.js';

/** What a move may do to its target. */
export interface Odds {
  /** False when these figures come from samples. */
  readonly exact: boolean;
  /** The id of whose damage is counted. */
  readonly target: string;
  /** That the action reaches the target at least once. */
  readonly hitChance: number;
  readonly defeatChance: number;
  readonly mean: number;
  /** Total damage to the target, overkill included, by rising amount. A miss is 0. */
  readonly damage: readonly { readonly amount: number; readonly chance: number }[];
  /** What else it may do, unless the options leave that out. */
  readonly effects?: readonly EffectOdds[];
  /** With those, for whoever is to act on a timeline: the view's `order` as this would leave it, with middling luck. */
  readonly order?: readonly string[];
}

/** A legal move in one state, in the engine's terms. */
export interface Question {
  readonly state: GameState;
  /** The same once the price is paid. */
  readonly paid: GameState;
  readonly user: number;
  readonly action: Action;
  readonly values: readonly number[];
  readonly target: CharacterState;
}

/** With no target named, it is about the first that is legal. */
export function questionOf(ruleset: Ruleset, state: GameState, move: Move, dice: Dice): Question {
  const scene = new Scene(ruleset, cloneState(state));
  scene.dice = dice;
  const user = findCharacter(scene.state, move.actor)!;
  const action = findAction(ruleset, user, move.action)!;
  const values = paramValues(action, move.params);
  const frame = priceInScratch(scene, user, action, values);
  const isAsked = (other: CharacterState): boolean =>
    move.target == null ? isLegalTarget(frame, action, other) : other.id === move.target;
  const target = state.characters[scene.state.characters.findIndex(isAsked)]!;
  payFor(priceAction(scene.actionFrame(user), action, values), action);
  return { state, paid: scene.state, user: user.index, action, values, target };
}

/** An action of more effects and dice than this counts as several plays, which bounds the time. */
const EFFECTS_PER_PLAY = 500;

/** Watches one play. */
class Blows implements Meter {
  readonly hit: boolean[] = [];
  readonly dealt: number[] = [];
  readonly lost: number[] = [];

  acted(): void {}
  healed(): void {}
  reached({ index }: CharacterState): void {
    this.hit[index] = true;
  }
  damaged(_: Frame | null, { index }: CharacterState, amount: number, lost: number): void {
    this.dealt[index] = (this.dealt[index] ?? 0) + amount;
    this.lost[index] = (this.lost[index] ?? 0) + lost;
  }
}

/** Plays an action again and again, and adds up what it does to one character. */
export class Study {
  private readonly chances = new Map<number, number>();
  private readonly effects: EffectTally | null;
  private target = '';
  private total = 0;
  private hits = 0;
  private defeats = 0;
  work = 0;

  constructor(
    private readonly ruleset: Ruleset,
    withEffects: boolean,
  ) {
    this.effects = withEffects ? new EffectTally(ruleset) : null;
  }

  /** `weigh` is asked afterwards, when the dice know how likely their draws were. */
  play(
    { state, paid, user, action, values, target }: Question,
    dice: Dice,
    weigh: () => number,
  ): void {
    const scene = new Scene(this.ruleset, cloneState(state), this.effects && []);
    const blows = new Blows();
    [scene.dice, scene.meter] = [dice, blows];
    const { characters } = scene.state;
    const { index } = target;
    useAction(scene, characters[user]!, action, action.aimed ? characters[index]! : null, values);
    this.work += Math.max(1, Math.ceil((LIMITS.commandBudget - scene.budget) / EFFECTS_PER_PLAY));
    const weight = weigh();
    const amount = asOneAmount(blows.dealt[index] ?? 0);
    this.target = target.id;
    this.chances.set(amount, (this.chances.get(amount) ?? 0) + weight);
    this.total += weight;
    this.effects?.add(
      { before: paid, after: scene.state, events: scene.events!, ...blows },
      index,
      weight,
    );
    if (blows.hit[index]) this.hits += weight;
    if (isAlive(target) && !isAlive(characters[index]!)) this.defeats += weight;
  }

  odds(exact: boolean): Odds {
    const share = (weight: number): number => Number((weight / this.total).toPrecision(11));
    const damage = [...this.chances]
      .sort(([a], [b]) => a - b)
      .map(([amount, weight]) => ({ amount, chance: share(weight) }));
    const mean = share(
      [...this.chances].reduce((sum, [amount, weight]) => sum + amount * weight, 0),
    );
    return {
      exact,
      target: this.target,
      hitChance: share(this.hits),
      defeatChance: share(this.defeats),
      mean,
      damage,
      ...(this.effects && { effects: this.effects.odds(share) }),
    };
  }
}
