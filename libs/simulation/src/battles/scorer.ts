import type { GameState } from '@turnwright/game-core';
import {
  authorOf,
  type Action,
  type CharacterState,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import type { Matchup } from './matchup.js';
import { CHARACTER_FIGURES, PARTS, SOURCE_FIGURES, type Ending } from './tally.js';

const { dealt, taken, healed, survived, length: PER_CHARACTER } = CHARACTER_FIGURES;
const { uses, dealt: dealtBy, healed: healedBy, length: PER_SOURCE } = SOURCE_FIGURES;

/** Keeps the figures of a run as it is played, in a fixed amount of memory. */
export class Scorer implements Meter {
  actions = 0;
  readonly characters: Float64Array;
  readonly sources: Float64Array;
  readonly endings = new Map<number, Ending>();
  private readonly firstTrait: number;
  private readonly perTeam: number;

  constructor({ ruleset, encounter: { teams } }: Matchup) {
    this.firstTrait = ruleset.actions.length;
    this.perTeam = ruleset.actions.length + ruleset.traits.length;
    this.characters = new Float64Array(
      teams.flatMap(({ members }) => members).length * PER_CHARACTER,
    );
    this.sources = new Float64Array(teams.length * this.perTeam * PER_SOURCE);
  }

  private credit(frame: Frame, figure: number, sourceFigure: number, parts: number): void {
    const { trait, action } = frame;
    const author = authorOf(frame);
    const what = trait === null ? action!.index : this.firstTrait + trait.index;
    this.characters[author.index * PER_CHARACTER + figure]! += parts;
    this.sources[(author.team * this.perTeam + what) * PER_SOURCE + sourceFigure]! += parts;
  }

  acted(user: CharacterState, action: Action): void {
    this.actions++;
    this.sources[(user.team * this.perTeam + action.index) * PER_SOURCE + uses]!++;
  }

  reached(): void {}

  damaged(frame: Frame | null, target: CharacterState, _: number, lost: number): void {
    const parts = Math.floor(lost * PARTS + 0.5);
    this.characters[target.index * PER_CHARACTER + taken]! += parts;
    if (frame && authorOf(frame).team !== target.team) this.credit(frame, dealt, dealtBy, parts);
  }

  healed(frame: Frame, _: CharacterState, amount: number): void {
    this.credit(frame, healed, healedBy, Math.floor(amount * PARTS + 0.5));
  }

  /** Returns the winner's place, or -1 for a draw. */
  finished({ characters, teams, outcome, round: rounds }: GameState, index: number): number {
    for (let i = 0; i < characters.length; i++) {
      if (characters[i]!.health > 0) this.characters[i * PER_CHARACTER + survived]!++;
    }
    const winner = teams.indexOf(outcome!.winner!);
    const key = rounds * (teams.length + 1) + winner;
    const ending = this.endings.get(key);
    if (ending) ending.battles++;
    else this.endings.set(key, { winner, rounds, battles: 1, first: index });
    return winner;
  }
}
