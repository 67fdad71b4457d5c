import type { Ruleset } from '@turnwright/game-core';
import {
  HOOKS,
  isLegalTarget,
  isStanding,
  manaOf,
  MAX_HEALTH,
  MAX_MANA,
  priceInScratch,
  TRIGGERS,
  type Action,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { targetOf, type BotContext, type Choice } from '../context.js';
import {
  PATIENCE,
  POINT_OF_MANA,
  sideOf,
  stakeOf,
  worthOfHealth,
  worthOfChange,
} from '../standing.js';
import { Appraiser } from './appraiser.js';
import { Sparring, type Effect, type Impact } from './effects.js';
import { Trying, type Rated } from './trying.js';
import { Question, type TypicalMoment, outfitAs } from './typical-moment.js';
import type { Key } from '../key.js';

/** In a crowd, so many of an action's targets stand for them all. */
export const MOST_TARGETS = 8;

/** Of one user on one target, side by side. Among a few, a search is quicker than a `Map`. */
interface Effects {
  readonly actions: Action[];
  readonly effects: (Effect | null)[];
}

const noEffects = (): Effects => ({ actions: [], effects: [] });

const reading = new WeakMap<Ruleset, boolean>();

function stepsReadMoment(ruleset: Ruleset): boolean {
  if (!reading.has(ruleset)) {
    const { damageTypes, healing, catching } = ruleset;
    const all = [...damageTypes.flatMap(({ steps }) => steps), ...healing, ...catching];
    reading.set(
      ruleset,
      all.some((step) => step.readsMoment),
    );
  }
  return reading.get(ruleset)!;
}

/** Whether its effect on each target follows from that target and its user alone. A learned copy is made anew each time, so none is known again. */
const isSteady = ({ id, key, readsMoment, maxTargets, target, area }: Action): boolean =>
  !readsMoment &&
  id === key &&
  maxTargets === null &&
  (target === 'enemy' ||
    target === 'self' ||
    (target === 'ally' ? area !== 'random' : target === 'anyone' && area === 'one'));

/** Rates one character's choices: from what it remembers of their effects where it can, and else by trying them. */
export class Rater {
  /** By target. */
  private readonly effects: (Effects | undefined)[];
  private readonly sparrings: (Sparring | undefined)[] = [];
  private readonly key: Key;
  private trying: Trying | undefined;
  private madeAppraiser: Appraiser | undefined;
  /** Whether anything in this fight may turn on more than a user and a target. */
  private readonly isTangled: boolean;
  private foes = 0;
  /** Of the impact last weighed. */
  private fellChance = 0;
  /** Of the choice being rated. */
  private winChance = 0;
  private advanced = false;

  constructor(
    private readonly scene: Scene,
    private readonly user: CharacterState,
    private readonly context: BotContext,
    private readonly typical: TypicalMoment,
  ) {
    const { state, ruleset, encounter } = scene;
    this.key = typical.ask(Question.effects).addOutfit(user);
    this.effects = new Array<Effects | undefined>(state.characters.length);
    let hooks = 0;
    for (const other of state.characters) {
      if (!isStanding(other)) continue;
      hooks |= other.hooks;
      if (sideOf(user, other) < 0) this.foes++;
    }
    this.isTangled =
      (hooks & HOOKS.covers) !== 0 ||
      Boolean(encounter?.wins.length) ||
      (!user.hasMana && ruleset.payHealth) ||
      stepsReadMoment(ruleset);
  }

  rate(choice: Choice): Rated {
    const { scene, user, context } = this;
    return (
      this.recall(choice) ??
      (this.trying ??= new Trying(scene, user, context, this.appraiser)).rate(choice)
    );
  }

  /** Most turns need none. */
  private get appraiser(): Appraiser {
    return (this.madeAppraiser ??= new Appraiser(this.scene, this.context, this.typical));
  }

  private effectOn(target: CharacterState, action: Action): Effect | null {
    // A fall may be undone, or cost more than it seems.
    if (target !== this.user && target.hooks & TRIGGERS.defeated) return null;
    const { actions, effects } = (this.effects[target.index] ??= this.effectsOn(target));
    for (let i = 0; i < actions.length; i++) if (actions[i] === action) return effects[i]!;
    const effect = (this.sparrings[target.index] ??= this.sparringWith(target)).measure(action);
    actions.push(action);
    effects.push(effect);
    return effect;
  }

  private effectsOn(target: CharacterState): Effects {
    const { typical, key, user } = this;
    return typical.remember(key.fork().addOutfit(target, typical.twinOf(target, user)), noEffects);
  }

  private sparringWith(target: CharacterState): Sparring {
    const { typical, user, context } = this;
    const others = target === user ? [] : [outfitAs(typical.twinOf(target, user), target)];
    return new Sparring(typical, [user, ...others], context);
  }

  /** What a change of health that may fell someone, or fill them up, is worth to them. */
  private weighEach({ changes, chances, mean }: Impact, who: CharacterState, full: number): number {
    const { health } = who;
    let worth = 0;
    const now = worthOfHealth(health, full);
    for (let i = 0; i < changes.length; i++) {
      const left = Math.min(health + changes[i]!, full);
      if (left <= 0) this.fellChance += chances[i]!;
      worth += chances[i]! * (worthOfHealth(left, full) - now);
    }
    if (health + mean <= full) return worth;
    return worth * this.appraiser.needToFill(who, mean);
  }

  /** What an impact on one character is worth to the user's side. */
  private weigh(impact: Impact, who: CharacterState, side: number, cost: number): number {
    const { least, most, lasting, mana } = impact;
    const { health, stats } = who;
    let worth = (this.fellChance = 0);
    if (least !== 0 || most !== 0) {
      const full = stats[MAX_HEALTH]!;
      this.advanced ||= side < 0 ? least < 0 : most > 0 && health < full;
      worth =
        health + least > 0 && health + most <= full
          ? worthOfChange(health, full, impact.mean, impact.square)
          : this.weighEach(impact, who, full);
    }
    if (mana !== cost) {
      const has = manaOf(who);
      worth += POINT_OF_MANA * Math.max(-has, Math.min(mana - cost, stats[MAX_MANA]! - has));
    }
    return side * (worth + (1 - this.fellChance) * PATIENCE * lasting);
  }

  /** Null unless its effect is known. With `share`, the user's own part counts only so much. */
  private valueOn(
    target: CharacterState,
    action: Action,
    times: number,
    share: number,
  ): number | null {
    const { user } = this;
    const effect = this.effectOn(target, action);
    if (!effect) return null;
    const own = share * this.weigh(effect.onUser, user, 1, effect.cost);
    const side = sideOf(user, target);
    const value = effect.onTarget
      ? own + times * this.weigh(effect.onTarget, target, side, 0)
      : own;
    this.winChance *= side < 0 ? this.fellChance : 0;
    return value;
  }

  private valueOfArea(action: Action): number | null {
    const { scene, user } = this;
    const frame = priceInScratch(scene, user, action);
    const others: CharacterState[] = [];
    for (const other of scene.state.characters)
      if (other !== user && isLegalTarget(frame, action, other)) others.push(other);
    if (others.length === 0) others.push(user);
    const counted = Math.min(others.length, MOST_TARGETS);
    const reached = action.area === 'all' ? others.length : 1;
    let sum = 0;
    this.winChance = Number(reached === this.foes);
    for (let i = 0; i < counted; i++) {
      const value = this.valueOn(others[i]!, action, reached / counted, 1 / counted);
      if (value === null) return null;
      sum += value;
    }
    return sum;
  }

  private recall(choice: Choice): Rated | null {
    const { scene, user } = this;
    const action = choice.action!;
    if (this.isTangled || !isSteady(action)) return null;
    this.advanced = false;
    this.winChance = Number(this.foes === 1);
    const value =
      action.area === 'one'
        ? this.valueOn(targetOf(scene, choice) ?? user, action, 1, 1)
        : this.valueOfArea(action);
    if (value === null) return null;
    const wins = this.winChance > 0 ? this.winChance * stakeOf(scene.state) : 0;
    return { choice, value: value + wins, advances: this.advanced };
  }
}
