import type { GameState } from '@turnwright/game-core';
import {
  authorOf,
  hasArrived,
  isAlive,
  type Action,
  type CharacterState,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import type { Matchup } from './matchup.js';
import { CHARACTER_FIGURES, PARTS, SOURCE_FIGURES } from './tally.js';
import { membersOf } from './line-up.js';

const { dealt, taken, healed, survived, present, length: PER_CHARACTER } = CHARACTER_FIGURES;
const { uses, dealt: dealtBy, healed: healedBy, length: PER_SOURCE } = SOURCE_FIGURES;

/** Keeps the figures of a run as it is played, in a fixed amount of memory. */
export class Scorer implements Meter {
  actions = 0;
  readonly characters: Float64Array;
  readonly sources: Float64Array;
  readonly fled: Float64Array;
  private readonly firstTrait: number;
  private readonly perTeam: number;
  private readonly members: number;
  private readonly summonable: readonly number[];

  constructor(matchup: Matchup) {
    const {
      ruleset,
      encounter: { teams },
    } = matchup;
    this.firstTrait = ruleset.actions.length;
    this.perTeam = ruleset.actions.length + ruleset.traits.length;
    this.members = membersOf(matchup).length;
    this.summonable = ruleset.summonable;
    this.characters = new Float64Array(
      (this.members + teams.length * this.summonable.length) * PER_CHARACTER,
    );
    this.fled = new Float64Array(teams.length);
    this.sources = new Float64Array(teams.length * this.perTeam * PER_SOURCE);
  }

  /** Where a character's figures start. All of a team's summons of one class share them. */
  private rowOf({ index, team, origin }: CharacterState): number {
    const { members, summonable } = this;
    const row =
      index < members ? index : members + team * summonable.length + summonable.indexOf(origin);
    return row * PER_CHARACTER;
  }

  private credit(frame: Frame, figure: number, sourceFigure: number, parts: number): void {
    const { trait, action } = frame;
    const author = authorOf(frame);
    this.characters[this.rowOf(author) + figure]! += parts;
    // What an encounter's event does comes from neither.
    if (trait === null && action === null) return;
    const what = trait === null ? action!.index : this.firstTrait + trait.index;
    this.sources[(author.team * this.perTeam + what) * PER_SOURCE + sourceFigure]! += parts;
  }

  acted(user: CharacterState, action: Action): void {
    this.actions++;
    this.sources[(user.team * this.perTeam + action.index) * PER_SOURCE + uses]!++;
  }

  reached(): void {}

  damaged(frame: Frame | null, target: CharacterState, _: number, lost: number): void {
    const parts = Math.floor(lost * PARTS + 0.5);
    this.characters[this.rowOf(target) + taken]! += parts;
    if (frame && authorOf(frame).team !== target.team) this.credit(frame, dealt, dealtBy, parts);
  }

  healed(frame: Frame, _: CharacterState, amount: number): void {
    this.credit(frame, healed, healedBy, Math.floor(amount * PARTS + 0.5));
  }

  finished({ characters, outcome, teams }: GameState): void {
    if (outcome!.fled) for (const team of outcome!.fled) this.fled[teams.indexOf(team)]!++;
    for (let i = 0; i < characters.length; i++) {
      if (!hasArrived(characters[i]!)) continue;
      const row = this.rowOf(characters[i]!);
      this.characters[row + present]!++;
      if (isAlive(characters[i]!)) this.characters[row + survived]!++;
    }
  }
}
