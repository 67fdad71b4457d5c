import { requireThat, requireWhole } from '../text/arguments.js';
import { NAMELESS } from '../text/identify.js';

const PLAYER_RULES = { revivedHealth: 100, revivedMana: 100, manaLevel: 10, damagePerMana: 2 };

/** The character that the classic functions take and give. */
export interface Player {
  readonly name: string | null;
  readonly level: number;
  readonly health: number;
  /** Null is no pool at all, and 0 an empty one. */
  readonly mana: number | null;
}

/** The player after a spell, and the damage that it did. */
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

/** The player's name, or `Mighty Magician` for one who has none. */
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

/** The player after paying the cost, and the damage done. With no mana pool it pays in health, and does none. */
export function castSpell(player: Player, cost: number): SpellResult {
  const caster = checked(player);
  const { mana, health } = caster;
  requireWhole('cost', cost);
  if (mana === null)
    return { player: { ...caster, health: Math.max(0, health - cost) }, damage: 0 };
  if (mana < cost) return { player: caster, damage: 0 };
  return { player: { ...caster, mana: mana - cost }, damage: PLAYER_RULES.damagePerMana * cost };
}
