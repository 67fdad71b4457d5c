import type { MemberDefinition } from '../../format/encounters.js';
import type { RulesDefinition } from '../../format/schema.js';

const rolf = (level: number, ...gear: string[]): MemberDefinition => ({
  id: 'rolf',
  name: 'Rolf',
  class: 'warrior',
  level,
  gear,
});
const mira = (level: number, ...gear: string[]): MemberDefinition => ({
  id: 'mira',
  name: 'Mira',
  class: 'mage',
  level,
  gear,
});
const vex = (level: number, ...gear: string[]): MemberDefinition => ({
  id: 'vex',
  name: 'Vex',
  class: 'rogue',
  level,
  gear,
});
const wren = (level: number, ...gear: string[]): MemberDefinition => ({
  id: 'wren',
  name: 'Wren',
  class: 'archer',
  level,
  gear,
});

export const encounters: RulesDefinition['encounters'] = {
  lesson: {
    name: 'A First Lesson',
    description: 'One warrior, one orc. Stun it, and keep the potion for when you need it.',
    icon: 'orc',
    difficulty: 'easy',
    teams: { heroes: [rolf(1, 'swordAndShield', 'healingPotion')], monsters: [{ class: 'orc' }] },
    expect: { team: 'heroes', winRate: [0.9, 1], rounds: [5, 11] },
  },
  wolves: {
    name: 'Wolves at Dusk',
    description: 'The pack goes for whoever bleeds. Keep the mage on her feet.',
    icon: 'forest',
    difficulty: 'easy',
    teams: {
      heroes: [rolf(3, 'greataxe', 'healingPotion'), mira(3, 'emberStaff')],
      monsters: [{ class: 'wolf', count: 4, level: 3 }],
    },
    expect: { team: 'heroes', winRate: [0.8, 0.95], rounds: [4, 9] },
  },
  cave: {
    name: 'The Goblin Cave',
    description: 'Knives in the dark, an orc in the way, and a shaman who mends them all.',
    icon: 'cave',
    difficulty: 'fair',
    teams: {
      heroes: [
        rolf(4, 'swordAndShield', 'plate'),
        vex(4, 'daggers', 'healingPotion'),
        wren(4, 'longbow', 'leathers'),
      ],
      monsters: [
        { class: 'goblin', count: 2, level: 5 },
        { class: 'orc', level: 6 },
        { class: 'shaman', level: 5 },
      ],
    },
    expect: { team: 'heroes', winRate: [0.72, 0.87], rounds: [5, 12] },
  },
  crypt: {
    name: 'The Restless Crypt',
    description: 'A stranger who will not give a name leads you down among the dead.',
    icon: 'crypt',
    difficulty: 'fair',
    teams: {
      heroes: [
        rolf(6, 'greataxe', 'plate', 'healingPotion'),
        { ...mira(6, 'emberStaff', 'wardedRobe', 'ether'), id: 'stranger', name: null },
        vex(6, 'daggers', 'leathers', 'healingPotion'),
      ],
      monsters: [
        { class: 'skeleton', count: 4, level: 8 },
        { id: 'necromancer', class: 'shaman', level: 9 },
      ],
    },
    expect: { team: 'heroes', winRate: [0.68, 0.82], rounds: [5, 12] },
  },
  toll: {
    name: "The Troll's Toll",
    description: 'Its wounds close as you watch. Only fire keeps them open.',
    icon: 'bridge',
    difficulty: 'hard',
    teams: {
      heroes: [
        mira(8, 'emberStaff', 'ether'),
        vex(8, 'daggers', 'leathers', 'healingPotion'),
        { ...wren(8, 'longbow', 'healingPotion'), style: 'aggressive' },
      ],
      monsters: [
        { class: 'troll', level: 8 },
        { class: 'goblin', count: 2, level: 9 },
      ],
    },
    expect: { team: 'heroes', winRate: [0.55, 0.7], rounds: [5, 12] },
  },
  dragon: {
    name: 'The Ember Queen',
    description: 'The dragon and her two priests. Bring everything that you have learned.',
    icon: 'dragon',
    difficulty: 'deadly',
    teams: {
      heroes: [
        { ...rolf(10, 'swordAndShield', 'plate', 'healingPotion'), style: 'defensive' },
        mira(10, 'emberStaff', 'wardedRobe', 'ether'),
        vex(10, 'daggers', 'leathers', 'healingPotion'),
        wren(10, 'longbow', 'wardedRobe', 'healingPotion'),
      ],
      monsters: [
        { id: 'dragon', name: 'Ember Queen', class: 'dragon', level: 10 },
        { id: 'priest', class: 'shaman', count: 2, level: 10 },
      ],
    },
    expect: { team: 'heroes', winRate: [0.4, 0.55], rounds: [7, 16] },
  },
};
