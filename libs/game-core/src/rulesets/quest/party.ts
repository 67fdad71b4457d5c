import type { MemberDefinition } from '../../format/encounters.js';
import type { RulesDefinition } from '../../format/schema.js';
import type { TraitDefinition } from '../../format/traits.js';
import { WEAKEST } from '../adventure/blows.js';
import { heroActions, heroClasses } from '../adventure/heroes.js';
import { monster } from '../adventure/monsters.js';

/** Only heroes carry anything, so no monster shows a purse. */
export const pools: RulesDefinition['pools'] = {
  potions: {
    icon: 'potion',
    description: 'Shared by the party.',
    max: '6 * carries',
    start: 2,
    shared: true,
  },
  gold: {
    icon: 'coins',
    description: 'Shared by the party.',
    max: '999 * carries',
    start: 10,
    shared: true,
  },
};

export const partyActions: RulesDefinition['actions'] = {
  potion: {
    icon: 'potion',
    description: "Restores half of an ally's health, and cures poison.",
    target: 'ally',
    spends: { potions: 1 },
    betweenFights: true,
    requires: [{ test: 'target.health < target.maxHealth', reason: 'Nobody is hurt' }],
    effects: [{ heal: 'round(target.maxHealth / 2)' }, { remove: 'poisoned' }],
  },
  heal: {
    ...heroActions!.heal!,
    betweenFights: true,
    requires: [{ test: 'target.health < target.maxHealth', reason: 'Nobody is hurt' }],
  },
};

type Tactic = NonNullable<TraitDefinition['tactics']>[number];

/** Whoever calls for help or mends the others goes first. */
const LEADER_OR_WEAKEST = `${WEAKEST} + if(has(target, 'leader'), 900, 0)`;

/** Where a long road asks for other habits than one fight does, by the action of `adventure`'s tactic. */
const ROAD_TACTICS = new Map<string, Tactic[]>(
  Object.entries({
    drinkPotion: [
      {
        use: 'potion',
        if: 'target.health < target.maxHealth * if(count(enemies) == 0, 0.55, 0.3)',
        pick: '-target.health',
      },
      // A style stays on from fight to fight, so the aggressive one pays from the start.
      { use: 'charge', if: 'user.health > user.maxHealth * 0.7', pick: LEADER_OR_WEAKEST },
    ],
    charge: [],
    smokeBomb: [{ use: 'smokeBomb' }],
    cleave: [{ use: 'cleave', if: 'count(enemies) > 1' }],
    venomBlade: [
      {
        use: 'venomBlade',
        if: "target.health > user.attackPower * 4 and stacks(target, 'poisoned', user) < 4 and not (has(target, 'skeleton') or has(target, 'asleep'))",
        pick: 'target.health',
      },
    ],
  }),
);

function hero(key: string): TraitDefinition {
  const { actions, tactics } = heroClasses![key]!;
  return {
    stats: { carries: 1 },
    actions: [...actions!, 'potion'],
    tactics: tactics!.flatMap(
      (tactic) =>
        ROAD_TACTICS.get(tactic.use) ??
        (tactic.pick === WEAKEST ? { ...tactic, pick: LEADER_OR_WEAKEST } : tactic),
    ),
  };
}

export const partyClasses: RulesDefinition['classes'] = {
  ...Object.fromEntries(['warrior', 'mage', 'rogue', 'archer'].map((key) => [key, hero(key)])),
  dog: { stats: monster(34, 7, 2, { agility: 16 }) },
};

export const gear: RulesDefinition['gear'] = {
  teeth: {
    slot: 'weapon',
    icon: 'claw',
    description: 'All the weapon that he needs.',
    fixed: true,
  },
  fur: { slot: 'armour', icon: 'dog', description: 'Nothing else will fit over it.', fixed: true },
  rowanCharm: {
    slot: 'charm',
    icon: 'forest',
    description: 'A fifth more health.',
    multiply: { maxHealth: 1.2 },
  },
  hareFoot: {
    name: "Hare's Foot",
    slot: 'charm',
    icon: 'sparkles',
    description: 'More critical hits, and +6 speed.',
    add: { critChance: 0.15, speed: 6 },
  },
  wolfTooth: {
    slot: 'charm',
    icon: 'wolf',
    description: '15% more damage.',
    multiply: { power: 1.15 },
  },
  barrowRing: {
    slot: 'charm',
    icon: 'rune',
    description: '35% more damage, but a tenth less health.',
    multiply: { power: 1.35, maxHealth: 0.9 },
  },
};

const companion =
  (name: string, kind: string, ...worn: string[]) =>
  (level: number): MemberDefinition => ({
    id: name.toLowerCase(),
    name,
    class: kind,
    level,
    gear: worn,
  });

export const annalyn = companion('Annalyn', 'rogue', 'daggers');
export const rolf = companion('Rolf', 'warrior', 'swordAndShield');
export const wren = companion('Wren', 'archer', 'longbow', 'leathers', 'rowanCharm');
export const mira = companion('Mira', 'mage', 'emberStaff');
export const vex = companion('Vex', 'rogue', 'daggers', 'leathers', 'wolfTooth');
export const dog = (level: number): MemberDefinition => ({
  ...companion('Burr', 'dog', 'teeth', 'fur')(level),
  id: 'dog',
});
