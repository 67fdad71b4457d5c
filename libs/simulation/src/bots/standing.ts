import type { GameState } from '@turnwright/game-core';
import {
  isCombatant,
  areAllies,
  MANA,
  MAX_HEALTH,
  NONE,
  type CharacterState,
  type Frame,
  type Meter,
} from '@turnwright/game-core/internal/engine';
import type { Choice } from './context.js';

// Bots weigh everything in points of health.

/** Being alive at all, as a share of maximum health. This is what a defeat or a revival is worth. */
const ALIVE = 0.35;
const FIRST_POINT = 1.2;
const FALLING = 0.15;
export const POINT_OF_MANA = 0.1;
/** What is to come is less sure than what is done now. */
export const PATIENCE = 0.8;

/** A point of health is worth more when few are left, so bots finish the weak and heal the wounded. */
export const worthOfHealth = (health: number, most: number): number =>
  health <= 0 ? 0 : ALIVE * most + health * (FIRST_POINT - (FALLING * health) / most);

/** The mean gain in that, from changes that neither fell nor fill, given their mean and that of their squares. */
export const worthOfChange = (health: number, most: number, mean: number, square: number): number =>
  FIRST_POINT * mean - (FALLING * (2 * health * mean + square)) / most;

const worthOf = ({ health, pools, stats }: CharacterState): number =>
  health === 0 ? 0 : worthOfHealth(health, stats[MAX_HEALTH]!) + POINT_OF_MANA * pools[MANA]!;

/** 1 for the user's side, and -1 for the others. */
export function sideOf(user: CharacterState, other: CharacterState): number {
  return other.index === user.index || areAllies(user, other) ? 1 : -1;
}

/** How good a state is for the user's side. A finished game outweighs anything in a running one. */
export function standing(
  { characters, outcome, teams }: GameState,
  user: CharacterState,
  stake: number,
): number {
  let sum = 0;
  for (const other of characters)
    if (isCombatant(other)) sum += sideOf(user, other) * worthOf(other);
  if (outcome === null || outcome.winner === null) return sum;
  return outcome.winner === teams[user.team] ? sum + stake : sum - stake;
}

/** What a win is worth: more than everyone's health together. */
export function stakeOf({ characters }: GameState): number {
  return characters.reduce((sum, { stats }) => sum + stats[MAX_HEALTH]!, 0);
}

export function isHostile(
  { characters }: GameState,
  user: CharacterState,
  { action, target }: Choice,
): boolean {
  return target === NONE ? action!.target === 'enemy' : sideOf(user, characters[target]!) < 0;
}

/** The health that one side has: the user's with 1, and its enemies' with -1. */
export function healthOfSide(
  { characters }: GameState,
  user: CharacterState,
  side: number,
): number {
  let sum = 0;
  for (let i = 0; i < characters.length; i++) {
    const other = characters[i]!;
    if (isCombatant(other) && sideOf(user, other) === side) sum += other.health;
  }
  return sum;
}

/** Adds up damage and healing from one character's point of view, overkill included. */
export class HealthBalance implements Meter {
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
