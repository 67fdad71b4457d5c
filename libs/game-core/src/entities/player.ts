import { requireThat, requireWhole } from '../text/arguments.js';
import { NAMELESS } from '../text/identify.js';

const PLAYER_RULES = { revivedHealth: 100, revivedMana: 100, manaLevel: 10, damagePerMana: 2 };

export interface Player {
  readonly name: string | null;
  readonly level: number;
  readonly health: number;
  /** Null is no pool at all, and 0 an empty one. */
  readonly mana: number | null;
}

export interface SpellResult {
  readonly player: Player;
  readonly damage: number;
}

function checked(player: Player): Player {
  requireThat(typeof player === 'object' && player !== null, 'player', 'an object', player);
  const { name = null, level, health, mana = null } = player;
  requireThat(name === null || typeof name === 'string', 'name', 'text or null', name);
  requireWhole('level', level);
  requireWhole('health', health);
  if (mana !== null) requireWhole('mana', mana);
  return { ...player, name, mana };
}

export function introduce(player: Player): string {
  return checked(player).name ?? NAMELESS;
}

/** The player brought back, or null for one who is still alive. */
export function revive(player: Player): Player | null {
  const fallen = checked(player);
  if (fallen.health > 0) return null;
  const mana = fallen.level >= PLAYER_RULES.manaLevel ? PLAYER_RULES.revivedMana : fallen.mana;
  return { ...fallen, health: PLAYER_RULES.revivedHealth, mana };
}

export function castSpell(player: Player, cost: number): SpellResult {
  const caster = checked(player);
  const { mana, health } = caster;
  requireWhole('cost', cost);
  if (mana === null)
    return { player: { ...caster, health: Math.max(0, health - cost) }, damage: 0 };
  if (mana < cost) return { player: caster, damage: 0 };
  return { player: { ...caster, mana: mana - cost }, damage: PLAYER_RULES.damagePerMana * cost };
}
