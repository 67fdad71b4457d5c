import type { LabFile } from './file.js';

const TEXT = `# Change a number, and watch the win rate move.
format: 1
name: The ogre at the bridge
extends: adventure

constants:
  ogreHealth: 460
  clubDamage: 45
  heroLevel: 3

classes:
  ogre:
    icon: troll
    stats: { maxHealth: ogreHealth, maxMana: null }
    actions: [club]
    tactics: [{ use: club, pick: d20 }]

actions:
  club:
    icon: stun
    hit: chance(0.8)
    effects:
      - damage: clubDamage + 2d10
      - if: chance(0.2)
        apply: stunned

encounters:
  ogre:
    name: The Ogre
    icon: bridge
    teams:
      heroes:
        - { name: Rolf, class: warrior, level: heroLevel }
        - { name: Vex, class: rogue, level: heroLevel }
      monsters:
        - class: ogre
    expect: { team: heroes, winRate: [0.65, 0.75] }
`;

/** What the lab opens on. */
export const EXAMPLE_FILE: LabFile = { name: 'ogre.yaml', text: TEXT, edited: false };
