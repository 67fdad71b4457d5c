/** What the lab opens on. */
export const EXAMPLE = `# Change a number, and watch the win rate move.
format: 1
name: The toll bridge
extends: adventure

constants:
  ogreHealth: 420
  clubDamage: 34
  partyLevel: 3

classes:
  ogre:
    icon: troll
    stats: { maxHealth: ogreHealth, maxMana: null }
    actions: [club]

actions:
  club:
    icon: stun
    hit: chance(0.8)
    effects:
      - damage: clubDamage + 2d10
      - if: chance(0.2)
        apply: stunned

encounters:
  toll:
    name: The Ogre's Toll
    icon: bridge
    teams:
      heroes:
        - { name: Rolf, class: warrior, level: partyLevel }
        - { name: Mira, class: mage, level: partyLevel }
      monsters:
        - class: ogre
    expect: { team: heroes, winRate: [0.65, 0.75] }
`;
