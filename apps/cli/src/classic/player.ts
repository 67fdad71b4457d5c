import { castSpell, introduce, revive, type Player } from '@turnwright/game-core';
import { printable } from '@turnwright/game-core/internal/text';
import { printJson, printLines } from '../shared/output.js';

export interface PlayerFlags {
  readonly name?: string;
  readonly level: number;
  readonly health: number;
  readonly mana?: number;
  readonly json?: boolean;
}

function playerOf({ name, level, health, mana }: PlayerFlags): Player {
  return { name: name ?? null, level, health, mana: mana ?? null };
}

function status(player: Player): string {
  const mana = player.mana === null ? 'no mana pool' : `mana ${player.mana}`;
  return `${introduce(player)}: level ${player.level}, health ${player.health}, ${mana}`;
}

function print({ json }: PlayerFlags, result: unknown, ...lines: string[]): void {
  if (json) printJson(result);
  else printLines(lines.map(printable));
}

export function printIntroduction(flags: PlayerFlags): void {
  const introduction = introduce(playerOf(flags));
  print(flags, { introduction }, introduction);
}

export function printRevival(flags: PlayerFlags): void {
  const before = playerOf(flags);
  const player = revive(before);
  const outcome = player ? 'is revived' : 'is alive, and needs no reviving';
  print(flags, { player }, `${introduce(before)} ${outcome}.`, status(player ?? before));
}

function spellOutcome({ mana }: Player, cost: number, damage: number): string {
  if (mana === null) return 'has no mana pool, so the spell costs health and deals 0 damage';
  if (mana < cost) return 'has too little mana, so the spell deals 0 damage';
  return `casts a spell for ${damage} damage`;
}

export function printSpell(flags: PlayerFlags & { readonly cost: number }): void {
  const before = playerOf(flags);
  const result = castSpell(before, flags.cost);
  const outcome = spellOutcome(before, flags.cost, result.damage);
  print(flags, result, `${introduce(before)} ${outcome}.`, status(result.player));
}
