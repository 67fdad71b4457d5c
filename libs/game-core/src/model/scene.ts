import type { Action, Encounter, Ruleset } from './ruleset.js';
import { LIMITS } from '../limits.js';
import type { GameEvent } from './events.js';
import { SeededDice, type Dice } from '../state/random.js';
import type { CharacterState, GameState } from '../state/state.js';
import { FaultError } from './fault.js';
import { Frame } from './frame.js';

/** Watches a game without the cost of events. `frame` says what is behind the change. */
export interface Meter {
  acted(user: CharacterState, action: Action): void;
  /** A strike that did not miss. */
  reached(target: CharacterState): void;
  /** `amount` is the whole hit, and `lost` the health that it took. A maximum may fall with no cause. */
  damaged(frame: Frame | null, target: CharacterState, amount: number, lost: number): void;
  healed(frame: Frame, target: CharacterState, amount: number): void;
}

/** A state holds indexes, which under other rules would stand for other things. */
export function requireSameRules(isSame: boolean): void {
  if (!isSame)
    throw new TypeError(
      'this state belongs to other rules, or to an earlier release. Give the rules that it was made with, or restore it under these',
    );
}

/** A state being played under its rules: what every mechanic works on. */
export class Scene {
  declare readonly ruleset: Ruleset;
  declare readonly state: GameState;
  declare readonly encounter: Encounter | null;
  /** Where events go. With null they are never built. */
  declare events: GameEvent[] | null;
  declare meter: Meter | null;
  declare dice: Dice;
  /** What is left of this command's budget. */
  declare budget: number;
  /** The places of the triggers and `use`s now running, outermost first. */
  declare readonly running: string[];
  /** Whether the outcome needs testing: always under `wins`, and else once someone falls or rises. */
  declare mayBeDecided: boolean;
  /** True from the start of a turn until it is known whether its owner may act. */
  declare turnIsOpening: boolean;
  /** By index: who has taken each one's place since this round's moves were chosen. */
  declare standIns: Map<number, number> | null;
  declare private readonly scratch: Frame;
  declare private acting: Frame | null;

  constructor(ruleset: Ruleset, state: GameState, events: GameEvent[] | null = null) {
    this.ruleset = ruleset;
    this.state = state;
    this.encounter = state.encounter === null ? null : ruleset.encounters.get(state.encounter)!;
    requireSameRules(state.layout === ruleset.layout && this.encounter !== undefined);
    this.events = events;
    this.meter = null;
    this.dice = new SeededDice(state.random);
    this.budget = LIMITS.commandBudget;
    this.running = [];
    this.mayBeDecided = this.encounter !== null && this.encounter.wins.length > 0;
    this.turnIsOpening = false;
    this.standIns = null;
    this.scratch = new Frame(this, ruleset.nobody);
    this.acting = null;
  }

  /**
   * The one shared frame, for formulas that run no effects. It saves allocating one for each question.
   * The next call overwrites it, so never keep it across anything that may run rules, and set every
   * other field that the formula's place lets it read.
   */
  scratchFrame(user: CharacterState, action: Action | null = null): Frame {
    const frame = this.scratch;
    frame.user = user;
    frame.action = action;
    frame.damageType = null;
    return frame;
  }

  /** The scratch frame for a formula that names a character's stats bare, such as a pool's `start`. */
  statFrame(character: CharacterState): Frame {
    const frame = this.scratchFrame(character);
    frame.values = character.stats;
    return frame;
  }

  /** The frame for a character's own move. Moves never nest, and the verb `use` makes its own. */
  actionFrame(user: CharacterState): Frame {
    const frame = (this.acting ??= new Frame(this, user));
    frame.user = user;
    frame.lost = 0;
    return frame;
  }

  beginCommand(): void {
    this.budget = LIMITS.commandBudget;
  }

  countWork(work: number, path: string): void {
    if ((this.budget -= work) >= 0) return;
    const problem = `one command ran past ${LIMITS.commandBudget} effects, dice, damage steps and skipped turns`;
    throw this.running.length > 1 ? this.runaway(problem) : new FaultError(path, problem);
  }

  /** The fault for triggers that feed each other, naming them. */
  runaway(problem: string): FaultError {
    const loop = [...new Set(this.running.slice(-50))];
    const mend = 'Give one an `if` that stops it';
    return new FaultError(
      loop[0]!,
      `${problem}. These feed each other: ${loop.join(', ')}. ${mend}`,
    );
  }
}
