import type { Failure, GameState, Move, Refusal, Ruleset } from '@turnwright/game-core';
import {
  checkCommand,
  cloneState,
  consider,
  faultResult,
  findAction,
  findCharacter,
  isLegalTarget,
  paramValues,
  Scene,
  SeededDice,
  seedRandom,
  useAction,
  type CharacterState,
  type Dice,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { requireNumber } from '@turnwright/game-core/internal/text';
import { EffectTally, type EffectOdds, type HasAlready } from './effects.js';
import { EveryDraw } from './every-draw.js';

export interface Odds {
  /** False when there were too many outcomes, and these figures come from samples. */
  readonly exact: boolean;
  /** The id of whose damage is counted. */
  readonly target: string;
  /** That the action reaches the target at least once. */
  readonly hitChance: number;
  readonly defeatChance: number;
  readonly mean: number;
  /** Total damage to the target, overkill included, by rising amount. A miss is 0. */
  readonly damage: readonly { readonly amount: number; readonly chance: number }[];
  /** What else it may do to the target, if the options ask. */
  readonly effects?: readonly EffectOdds[];
}

export interface OddsOptions {
  /** The most outcomes to go through one by one. The default is 100,000. */
  readonly budget?: number;
  /** How many to sample when there are more. The default is 100,000. */
  readonly samples?: number;
  /** Whether to tell of healing, pools and conditions too, which takes longer. */
  readonly effects?: boolean;
}

/** `work` is how many times the action was played. */
export type OddsResult =
  { readonly ok: true; readonly odds: Odds; readonly work: number } | Failure;

/** An action of more effects and dice than this counts as several plays, which bounds the time. */
const EFFECTS_PER_PLAY = 500;

/** Plays one action again and again from the same state, and adds up what it does to one character. */
class Study implements Meter {
  private readonly chances = new Map<number, number>();
  private total = 0;
  private hits = 0;
  private defeats = 0;
  private dealt = 0;
  private wasHit = false;
  work = 0;

  constructor(
    private readonly scene: Scene,
    private readonly use: (scene: Scene) => void,
    private readonly target: CharacterState,
    private readonly effects: EffectTally | null,
  ) {}

  acted(): void {}
  healed(): void {}
  reached({ index }: CharacterState): void {
    if (index === this.target.index) this.wasHit = true;
  }
  damaged(_: Frame | null, { index }: CharacterState, amount: number): void {
    if (index === this.target.index) this.dealt += amount;
  }

  /** `weigh` is asked afterwards, when the dice know how likely their draws were. */
  play(dice: Dice, weigh: () => number): void {
    const scene = new Scene(this.scene.ruleset, cloneState(this.scene.state));
    scene.dice = dice;
    scene.meter = this;
    if (this.effects) scene.events = [];
    this.dealt = 0;
    this.wasHit = false;
    this.use(scene);
    this.work += Math.max(1, Math.ceil((LIMITS.commandBudget - scene.budget) / EFFECTS_PER_PLAY));
    const weight = weigh();
    // Sums that differ only by the order of adding are one amount.
    const amount = Number.isInteger(this.dealt) ? this.dealt : Number(this.dealt.toPrecision(14));
    this.chances.set(amount, (this.chances.get(amount) ?? 0) + weight);
    this.total += weight;
    this.effects?.add(scene.events!, weight);
    if (this.wasHit) this.hits += weight;
    if (this.target.health > 0 && scene.state.characters[this.target.index]!.health === 0)
      this.defeats += weight;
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
      target: this.target.id,
      hitChance: share(this.hits),
      defeatChance: share(this.defeats),
      mean,
      damage,
      ...(this.effects && { effects: this.effects.odds(share) }),
    };
  }
}

/** As `check`, but anyone may be asked about on any turn, and a target is optional for every action. */
function refusalOf(scene: Scene, move: Move): Refusal | null {
  const { ruleset, state } = scene;
  const user = findCharacter(state, move.actor);
  const action = user && findAction(ruleset, user, move.action);
  if (user && user.health === 0 && ruleset.turns)
    return { code: 'CANNOT_ACT', message: `${user.name} has fallen` };
  const counted =
    move.target != null && action && !action.aimed && findCharacter(state, move.target);
  const theirTurn = new Scene(ruleset, {
    ...state,
    current: state.outcome || !user ? state.current : user.index,
  });
  const refusal = checkCommand(theirTurn, {
    ...move,
    type: 'act',
    target: counted ? undefined : move.target,
  });
  if (refusal?.code === 'TARGET_REQUIRED') return null;
  return (
    refusal ??
    (action ? null : { code: 'INVALID_ARGUMENT', message: 'waiting has no odds. Name an action' })
  );
}

function studyOf(scene: Scene, move: Move, { effects }: OddsOptions): Study {
  const { ruleset, state } = scene;
  const user = findCharacter(state, move.actor)!;
  const action = findAction(ruleset, user, move.action)!;
  const values = paramValues(action, move.params);
  const frame = consider(scene, user, action, values);
  const target =
    move.target == null
      ? state.characters.find((other) => isLegalTarget(frame, action, other))!
      : findCharacter(state, move.target)!;
  const use = (copy: Scene): void => {
    const { characters } = copy.state;
    useAction(
      copy,
      characters[user.index]!,
      action,
      action.aimed ? characters[target.index]! : null,
      values,
    );
  };
  const hasAlready: HasAlready = (given) =>
    given.turns === null &&
    target.held.some(({ trait, stacks, turns, source }) => {
      const { kind, key } = ruleset.traits[trait]!;
      const isCopy = given.source === undefined || given.source === state.characters[source]!.id;
      return (
        kind === 'condition' &&
        key === given.condition &&
        isCopy &&
        stacks === given.stacks &&
        turns === null
      );
    });
  return new Study(scene, use, target, effects ? new EffectTally(target.id, hasAlready) : null);
}

/**
 * What one action may do, found by playing it with every draw that the engine asks for. It covers
 * the action and the triggers that it sets off, and never looks at the game's own generator.
 */
export function odds(
  ruleset: Ruleset,
  state: GameState,
  move: Move,
  options: OddsOptions = {},
): OddsResult {
  const budget = requireNumber('budget', options.budget ?? 100_000, { min: 1, whole: true });
  const samples = requireNumber('samples', options.samples ?? 100_000, { min: 1, whole: true });
  const scene = new Scene(ruleset, state);
  try {
    const refusal = refusalOf(scene, move);
    if (refusal) return { ok: false, refusal };
    const exact = studyOf(scene, move, options);
    const draws = new EveryDraw(budget);
    while (exact.work < budget && !draws.isEndless) {
      exact.play(draws, () => draws.chanceOfPlay);
      if (!draws.advance()) return { ok: true, odds: exact.odds(true), work: exact.work };
    }
    const sampled = studyOf(scene, move, options);
    const dice = new SeededDice(seedRandom('odds'));
    while (sampled.work < samples) sampled.play(dice, () => 1);
    return { ok: true, odds: sampled.odds(false), work: exact.work + sampled.work };
  } catch (error) {
    return faultResult(error);
  }
}
