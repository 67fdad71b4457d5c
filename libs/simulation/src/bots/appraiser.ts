import type { GameState } from '@turnwright/game-core';
import {
  cloneState,
  fireTriggers,
  HOOKS,
  NONE,
  Scene,
  TRIGGERS,
  turnUnderWay,
  unlessFault,
  useAction,
  type CharacterState,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import { targetOf, type Choice, type BotContext } from './context.js';
import { TRIALS, type SpreadDice } from './spread-dice.js';
import { sideOf } from './standing.js';

// No condition is known by name. What one is worth is measured, by playing a turn with and without it.

/** The most turns for which a lasting change is counted. */
const HORIZON = 3;
const UPKEEP = TRIGGERS.roundStart | TRIGGERS.turnStart | TRIGGERS.turnEnd;

/** Adds up damage and healing from one character's point of view, overkill included. */
class HealthBalance implements Meter {
  total = 0;
  constructor(private readonly viewer: CharacterState) {}
  acted(): void {}
  reached(): void {}
  damaged(_: Frame | null, target: CharacterState, amount: number): void {
    this.total -= sideOf(this.viewer, target) * amount;
  }
  healed(_: Frame, target: CharacterState, amount: number): void {
    this.total += sideOf(this.viewer, target) * amount;
  }
}

interface Attack {
  readonly choice: Choice | null;
  readonly swing: number;
}

/** For one decision: what changes to a character's conditions, style and stats are worth to its side. */
export class Appraiser {
  private readonly gains = new Map<string, number>();
  private readonly attacks = new Map<number, Attack>();

  constructor(
    private readonly scene: Scene,
    private readonly context: BotContext,
    private readonly dice: SpreadDice,
  ) {}

  /** `after` is the character as some action would leave it. */
  gain(before: CharacterState, after: CharacterState): number {
    let change = `${after.index} ${after.own === before.own ? '' : after.stats.join()}`;
    for (const { trait, stacks, turns } of after.held) change += ` ${trait}*${stacks}/${turns}`;
    // A fault in a turn that is only imagined may never happen in play.
    const gain = this.gains.get(change) ?? unlessFault(() => this.measureGain(before, after), 0);
    this.gains.set(change, gain);
    return gain;
  }

  private measureGain(before: CharacterState, after: CharacterState): number {
    const changed = this.withChange(after);
    const either = before.hooks | after.hooks;
    const statsMoved = after.stats !== before.stats;
    let rate = 0;
    if (either & UPKEEP)
      rate += this.upkeep(changed, after) - this.upkeep(this.scene.state, before);
    if (statsMoved || either & (HOOKS.skipsTurn | HOOKS.requires))
      rate += this.offence(changed, after) - this.offence(null, before);
    if (statsMoved || either & (HOOKS.takes | HOOKS.absorbs))
      rate -= this.exposure(changed, before);
    return rate * this.turnsOf(before, after);
  }

  /** The game as it is, but for what this character has. */
  private withChange({ index, held, own, stats, hooks, actions }: CharacterState): GameState {
    const state = cloneState(this.scene.state);
    Object.assign(state.characters[index]!, { held, own, stats, hooks, actions });
    return state;
  }

  private turnsOf(before: CharacterState, after: CharacterState): number {
    const gained = after.held.filter((held) => !before.held.includes(held));
    const changed =
      gained.length > 0 ? gained : before.held.filter((held) => !after.held.includes(held));
    const turns = changed.map(({ trait, turns: left }) =>
      left === null
        ? HORIZON
        : left - turnUnderWay(this.scene, after, this.scene.ruleset.traits[trait]!),
    );
    return changed.length === 0 ? HORIZON : Math.min(HORIZON, Math.max(...turns));
  }

  private measure(
    state: GameState,
    viewer: CharacterState,
    play: (scene: Scene, viewer: CharacterState) => void,
  ): number {
    const swing = new HealthBalance(viewer);
    for (let trial = 0; trial < TRIALS; trial++) {
      const scene = this.context.imagine(this.scene, state, this.dice.begin(trial));
      scene.meter = swing;
      play(scene, scene.state.characters[viewer.index]!);
      if (this.dice.draws === 0) return swing.total;
    }
    return swing.total / TRIALS;
  }

  private swingOf(state: GameState, user: CharacterState, choice: Choice): number {
    return this.measure(state, user, (scene, copy) =>
      useAction(scene, copy, choice.action!, targetOf(scene, choice)),
    );
  }

  private upkeep(state: GameState, bearer: CharacterState): number {
    if (!(bearer.hooks & UPKEEP)) return 0;
    return this.measure(state, bearer, (scene, copy) => {
      for (const moment of [TRIGGERS.roundStart, TRIGGERS.turnStart, TRIGGERS.turnEnd])
        fireTriggers(scene, copy, moment);
    });
  }

  /** The most that a character can do to its enemies in one action. Each action is tried on one target. */
  private bestAttack(state: GameState, { index }: CharacterState): Attack {
    const user = state.characters[index]!;
    let best: Attack = { choice: null, swing: 0 };
    let last: Choice | undefined;
    for (const choice of this.context.choices(new Scene(this.scene.ruleset, state), user)) {
      const hostile =
        choice.target === NONE
          ? choice.action!.target === 'enemy'
          : sideOf(user, state.characters[choice.target]!) < 0;
      if (!hostile || choice.action === last?.action) continue;
      last = choice;
      const swing = this.swingOf(state, user, choice);
      if (swing > best.swing) best = { choice, swing };
    }
    return best;
  }

  private usualAttack(user: CharacterState): Attack {
    if (!this.attacks.has(user.index))
      this.attacks.set(user.index, this.bestAttack(this.scene.state, user));
    return this.attacks.get(user.index)!;
  }

  /** With a null state, as things stand. */
  private offence(state: GameState | null, user: CharacterState): number {
    if (user.hooks & HOOKS.skipsTurn || user.bystander) return 0;
    const { choice, swing } = this.usualAttack(this.scene.state.characters[user.index]!);
    if (state === null) return swing;
    if (user.hooks & HOOKS.requires || choice === null) return this.bestAttack(state, user).swing;
    return this.swingOf(state, user, choice);
  }

  /** How much more a round costs this character, were its enemies to spread their attacks evenly. */
  private exposure(changed: GameState, bearer: CharacterState): number {
    const { state } = this.scene;
    const living = state.characters.filter(({ health, bystander }) => health > 0 && !bystander);
    const foes = living.filter((other) => sideOf(bearer, other) < 0);
    const foe = foes.find((other) => this.usualAttack(other).choice !== null);
    if (!foe) return 0;
    const { action } = this.usualAttack(foe).choice!;
    const choice = { action, target: action!.aimed ? bearer.index : NONE };
    const more = this.swingOf(changed, foe, choice) - this.swingOf(state, foe, choice);
    return (more * foes.length) / (action!.aimed ? Math.max(1, living.length - foes.length) : 1);
  }
}
