import {
  endIfDecided,
  isAlive,
  isInReserve,
  isOnField,
  MAX_HEALTH,
  nextFraction,
  useAction,
  type CharacterState,
  type Dice,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import { targetOf, type BotContext, type Choice } from '../context.js';
import { PATIENCE, sideOf, stakeOf, standing, worthOfHealth } from '../standing.js';
import { Trials } from '../trials.js';
import { Appraiser } from './appraiser.js';
import { TypicalMoment } from './typical-moment.js';

export interface Rated {
  readonly choice: Choice;
  /** The gain over waiting, in points of health. */
  value: number;
  /** Whether it takes health from an enemy, gives some to an ally, or begins a plan. */
  advances: boolean;
}

/** What a character is worth on the field of this scene, against the enemies who are there. */
export function matchOf(scene: Scene, character: CharacterState, context: BotContext): number {
  const typical = new TypicalMoment(scene.ruleset, scene.state, character.team);
  return new Appraiser(scene, context, typical).matchOf(character);
}

/** Rates choices by playing them in a copy of the game as it stands. That suits any action, and is slow. */
export class Trying {
  private readonly trials: Trials;
  private readonly tried: Scene;
  private readonly stake: number;
  private readonly now: number;
  private advanced = false;

  constructor(
    private readonly scene: Scene,
    private readonly user: CharacterState,
    private readonly context: BotContext,
    private readonly appraiser: Appraiser,
  ) {
    this.trials = new Trials(12, 5, nextFraction(context.dice.random));
    this.tried = context.imagine(scene, scene.state, context.dice);
    this.stake = stakeOf(scene.state);
    this.now = standing(scene.state, user, this.stake);
  }

  rate(choice: Choice): Rated {
    this.advanced = false;
    const value = this.trials.mean((dice) => this.play(choice, dice));
    return { choice, value, advances: this.advanced };
  }

  private play(choice: Choice, dice: Dice): number {
    const { user, scene } = this;
    const tried = this.context.again(this.tried, scene.state, dice);
    const { characters } = tried.state;
    useAction(tried, characters[user.index]!, choice.action!, targetOf(tried, choice));
    if (tried.ruleset.turns.isFight) endIfDecided(tried);
    let value = standing(tried.state, user, this.stake) - this.now;
    // A summon has counted already, for its health.
    for (const before of scene.state.characters) {
      const after = characters[before.index]!;
      this.advanced ||= sideOf(user, after) * (after.health - before.health) > 0;
      if (isAlive(before) && isAlive(after))
        value +=
          sideOf(user, after) *
          (PATIENCE * this.lastingGain(before, after) - this.tooSoon(before, after));
    }
    return value;
  }

  /** The part of a heal's worth that does not count, if it filled its target. */
  private tooSoon(before: CharacterState, after: CharacterState): number {
    const most = before.stats[MAX_HEALTH]!;
    if (after.health !== most) return 0;
    const gain = worthOfHealth(most, most) - worthOfHealth(before.health, most);
    return (1 - this.appraiser.needToFill(before)) * gain;
  }

  private lastingGain(before: CharacterState, after: CharacterState): number {
    const { appraiser } = this;
    if (isOnField(before) && isInReserve(after)) return -appraiser.matchOf(before);
    if (isInReserve(before) && isOnField(after)) return matchOf(this.tried, after, this.context);
    return appraiser.gain(before, after);
  }
}
