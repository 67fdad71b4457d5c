import {
  isCombatant,
  MAX_HEALTH,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';
import { FINE_PARTS, type Ending } from './tally.js';

/** The share of their maximum that a team's members have, in `FINE_PARTS`. Bystanders and summons do not count. */
export function healthShare(characters: readonly CharacterState[], team: number): number {
  let [health, most] = [0, 0];
  for (let i = 0; i < characters.length; i++) {
    const member = characters[i]!;
    if (member.team !== team || !isCombatant(member) || member.summoned) continue;
    health += member.health;
    most += member.stats[MAX_HEALTH]!;
  }
  return most === 0 ? 0 : Math.floor((health / most) * FINE_PARTS + 0.5);
}

/** Who won the battles of a run, how soon and how narrowly, in a fixed amount of memory. */
export class Results {
  /** Sparse, by rounds and winner. */
  private readonly byKey: Ending[] = [];
  readonly endings: Ending[] = [];
  readonly health: Float64Array;

  constructor(private readonly teams: number) {
    this.health = new Float64Array(teams * 2);
  }

  /** `winner` is a team's place among `characters`, or -1 for a draw. */
  add(index: number, winner: number, rounds: number, characters: readonly CharacterState[]): void {
    if (winner >= 0) {
      const share = healthShare(characters, winner);
      this.health[winner * 2]! += share;
      this.health[winner * 2 + 1]! += Math.floor((share * share) / FINE_PARTS + 0.5);
    }
    const key = rounds * (this.teams + 1) + winner + 1;
    const ending = this.byKey[key];
    if (ending) ending.battles++;
    else this.endings.push((this.byKey[key] = { winner, rounds, battles: 1, first: index }));
  }
}
