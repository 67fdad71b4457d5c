import type { GameState } from '@turnwright/game-core';
import {
  fireTriggers,
  HOOKS,
  NONE,
  Scene,
  TRIGGERS,
  turnUnderWay,
  unlessFault,
  useAction,
  type Action,
  type CharacterState,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import { targetOf, type BotContext, type Choice } from './context.js';
import { SpreadDice, TRIALS } from './spread-dice.js';
import { isHostile, sideOf } from './standing.js';
import type { Typical } from './typical.js';

// No condition is known by name. What one is worth is measured, by playing a turn with and without it.

/** The most turns for which a lasting change is counted. */
const HORIZON = 3;
/** How many of a character's enemies stand for them all. */
const MOST_FOES = 4;
/** Of an attack that is forbidden for now, this share still counts, since the ban may lift. */
const RESTRAINED = 0.2;
/** An attack with a cooldown or few uses is a character's usual one only if it has hardly any other. */
const RATIONED = 0.25;
const DEFENCES = HOOKS.takes | HOOKS.absorbs | HOOKS.watches;
const UPKEEP = TRIGGERS.roundStart | TRIGGERS.turnStart | TRIGGERS.turnEnd;

/** The questions that are remembered, each with a number of its own in a key. */
export const enum Question {
  worth,
  attack,
  setUps,
  plan,
}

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
  readonly harm: number;
}

/** What a character adds to its side in each round, with some set of conditions. */
interface Worth {
  readonly perTurn: number;
  /** By enemy, once measured: what its usual attack does with the character there. */
  readonly threats: number[];
  /** The traits that its best attack uses up, which so count for one turn only. */
  readonly spends: readonly number[];
}

/** What changes to a character's conditions, style and stats are worth to its side. */
export class Appraiser {
  private readonly dice = new SpreadDice(0.1);

  constructor(
    private readonly scene: Scene,
    private readonly context: BotContext,
    private readonly typical: Typical,
  ) {}

  /** `after` is the character as some action would leave it. */
  gain(before: CharacterState, after: CharacterState): number {
    const [old, now] = [this.worthOf(before), this.worthOf(after)];
    const rate = now.perTurn - old.perTurn - this.exposure(before, old, after, now);
    return rate === 0 ? 0 : rate * this.turnsOf(before, after, now.spends.length > 0 ? now : old);
  }

  private turnsOf(before: CharacterState, after: CharacterState, { spends }: Worth): number {
    const gained = after.held.filter((held) => !before.held.includes(held));
    const changed =
      gained.length > 0 ? gained : before.held.filter((held) => !after.held.includes(held));
    let most = changed.length === 0 ? HORIZON : 0;
    for (const { trait, turns } of changed) {
      const left =
        turns === null
          ? HORIZON
          : turns - turnUnderWay(this.scene, after, this.scene.ruleset.traits[trait]!);
      most = Math.max(most, Math.min(left, spends.includes(trait) ? 1 : HORIZON));
    }
    return most;
  }

  private worthOf(character: CharacterState): Worth {
    const key = this.typical.ask(Question.worth).add(character.index).addHeld(character.held);
    if (character.own.length > 0) key.addText(JSON.stringify(character.own));
    // A fault in a turn that is only imagined may never happen in play.
    return this.typical.remember(key, () =>
      unlessFault(() => this.measureWorth(character), { perTurn: 0, threats: [], spends: [] }),
    );
  }

  /** How long its conditions have left is no part of the key, so here they all have the same. */
  private stateWith({ index, held, own }: CharacterState): GameState {
    return this.typical.state({
      index,
      own,
      held: held.map((one) => ({ ...one, turns: one.turns && HORIZON })),
    });
  }

  private measureWorth(character: CharacterState): Worth {
    const state = this.stateWith(character);
    const bearer = state.characters[character.index]!;
    const perTurn = this.upkeep(state, bearer);
    if (bearer.hooks & HOOKS.skipsTurn || bearer.bystander)
      return { perTurn, threats: [], spends: [] };
    // An action that a condition opens is a plan, and is weighed as one.
    const usual = this.usualAttack(bearer).choice;
    if (!usual)
      return { perTurn: perTurn + this.bestAttack(state, bearer).harm, threats: [], spends: [] };
    let harm = this.harmOf(state, bearer, usual);
    if (bearer.hooks & HOOKS.requires)
      harm = Math.min(harm, RESTRAINED * harm + this.bestAttack(state, bearer).harm);
    return { perTurn: perTurn + harm, threats: [], spends: this.spentBy(state, bearer, usual) };
  }

  private spentBy(state: GameState, user: CharacterState, choice: Choice): number[] {
    const scene = this.context.imagine(this.scene, state, this.dice.begin(0));
    const copy = scene.state.characters[user.index]!;
    useAction(scene, copy, choice.action!, targetOf(scene, choice));
    return user.held
      .map(({ trait }) => trait)
      .filter((trait) => !copy.held.some((held) => held.trait === trait));
  }

  private measure(
    state: GameState,
    viewer: CharacterState,
    play: (scene: Scene, viewer: CharacterState) => void,
  ): number {
    const balance = new HealthBalance(viewer);
    for (let trial = 0; trial < TRIALS; trial++) {
      const scene = this.context.imagine(this.scene, state, this.dice.begin(trial));
      scene.meter = balance;
      play(scene, scene.state.characters[viewer.index]!);
      if (this.dice.draws === 0) return balance.total;
    }
    return balance.total / TRIALS;
  }

  private harmOf(state: GameState, user: CharacterState, choice: Choice): number {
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

  /** The most that a character can do to its enemies, turn after turn. Each action is tried on one target. */
  private bestAttack(state: GameState, user: CharacterState): Attack {
    let best: Attack = { choice: null, harm: 0 };
    let highest = 0;
    let last: Choice | undefined;
    for (const choice of this.context.choices(new Scene(this.scene.ruleset, state), user)) {
      if (!isHostile(state, user, choice) || choice.action === last?.action) continue;
      last = choice;
      const harm = this.harmOf(state, user, choice);
      const { cooldown, uses } = choice.action!;
      const rank = cooldown || uses ? harm * RATIONED : harm;
      if (rank > highest) [best, highest] = [{ choice, harm }, rank];
    }
    return best;
  }

  private usualAttack({ index }: CharacterState): Attack {
    return this.typical.remember(this.typical.ask(Question.attack).add(index), () => {
      const state = this.typical.state();
      return unlessFault(() => this.bestAttack(state, state.characters[index]!), {
        choice: null,
        harm: 0,
      });
    });
  }

  private threat(
    foe: CharacterState,
    action: Action,
    bearer: CharacterState,
    { threats }: Worth,
  ): number {
    const choice = { action, target: action.aimed ? bearer.index : NONE };
    return (threats[foe.index] ??= unlessFault(
      () => this.harmOf(this.stateWith(bearer), foe, choice),
      0,
    ));
  }

  /** How much more a round costs this character's side, were its enemies to spread their blows evenly. */
  private exposure(before: CharacterState, old: Worth, after: CharacterState, now: Worth): number {
    if (before.stats === after.stats && !((before.hooks | after.hooks) & DEFENCES)) return 0;
    let [more, foes, friends] = [0, 0, 0];
    const living = this.scene.state.characters.filter(
      ({ health, bystander }) => health > 0 && !bystander,
    );
    for (const other of living) if (sideOf(before, other) > 0) friends++;
    for (const foe of living) {
      if (sideOf(before, foe) > 0 || ++foes > MOST_FOES) continue;
      const action = this.usualAttack(foe).choice?.action;
      if (!action) continue;
      more +=
        (this.threat(foe, action, after, now) - this.threat(foe, action, before, old)) /
        (action.aimed ? Math.max(1, friends) : 1);
    }
    return foes > MOST_FOES ? (more * foes) / MOST_FOES : more;
  }
}
