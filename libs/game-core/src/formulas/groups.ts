import { areAllies } from '../mechanics/actions/targets.js';
import type { Frame } from '../model/frame.js';
import type { Arithmetic } from '../model/numbers.js';
import type { Amount } from '../model/ruleset.js';
import type { CharacterState } from '../state/state.js';
import { finite } from '../model/fault.js';
import { number, type CharacterTerm, type NumberTerm } from './terms.js';
import { isAlive, isCombatant, isFielded, isInReserve, isOnField } from '../state/presence.js';

type Belongs = (user: CharacterState, other: CharacterState) => boolean;

export const GROUPS = new Map<string, Belongs>([
  ['allies', (user, other) => isFielded(other) && areAllies(user, other)],
  ['enemies', (user, other) => isFielded(other) && !areAllies(user, other)],
  ['fallenAllies', (user, other) => !isAlive(other) && isOnField(other) && areAllies(user, other)],
  ['reserves', (user, other) => isAlive(other) && isInReserve(other) && areAllies(user, other)],
]);

/** How each is written, and how it takes in one more member. */
export const GROUP_FUNCTIONS = new Map<
  string,
  { form: string; combine: (arithmetic: Arithmetic) => (a: number, b: number) => number }
>([
  ['count', { form: 'count(allies, each.health < 10)', combine: ({ add }) => add }],
  ['sum', { form: 'sum(enemies, each.health)', combine: ({ add }) => add }],
  ['highest', { form: 'highest(enemies, each.level)', combine: () => Math.max }],
  ['lowest', { form: 'lowest(allies, each.health)', combine: () => Math.min }],
]);

/** One call of a group function. A formula never runs inside itself, so it can keep its own `each`. */
export class GroupWalk {
  private member: CharacterState | null = null;
  readonly each: CharacterTerm = { type: 'character', run: () => this.member! };

  constructor(
    private readonly belongs: Belongs,
    private readonly path: string,
  ) {}

  /** An empty group gives 0. */
  term(valueOf: Amount, combine: (a: number, b: number) => number): NumberTerm {
    return number((frame: Frame) => {
      const { scene, user } = frame;
      const { characters } = scene.state;
      scene.countWork(1 + (characters.length >> 4), this.path);
      let result: number | null = null;
      for (const other of characters) {
        if (!isCombatant(other) || !this.belongs(user, other)) continue;
        this.member = other;
        result = result === null ? valueOf(frame) : combine(result, valueOf(frame));
      }
      return finite(result ?? 0, this.path);
    });
  }
}
