export const STARTER = `# A whole game. Change a number or add a class, then play or check it again.
# To build on the ready-made game, see \`turnwright rules\` and add: extends: adventure
format: 1
name: My first game

# Numbers to tune. Any formula can use them.
constants:
  ogreHealth: 90

# Every stat, with its default. maxHealth and maxMana always exist.
stats:
  strength: 10
  defense: 0
  speed: 5

# The highest goes first. Add + d6 to let luck in.
turns:
  initiative: user.speed

# Each hit goes through these steps, in order.
damage:
  - armour: amount - target.defense
  - round: max(1, round(amount * takes))

classes:
  knight:
    stats:
      maxHealth: 50 + 10 * level # a stat may be a formula
      maxMana: 20
      defense: 2
      speed: 8
    actions: [strike, flameBlade, mend]
  ogre:
    stats: { maxHealth: ogreHealth, strength: 12 }
    actions: [strike]

actions:
  strike:
    description: A plain blow.
    hit: chance(0.85)
    effects:
      - damage: user.strength + 1d6
  flameBlade:
    description: Never misses, and sets the target alight.
    cost: 8
    cooldown: 2
    effects:
      - damage: user.strength + 2d6
      - apply: burning
  mend:
    description: Close your wounds.
    target: self
    cost: 10
    effects:
      - heal: 25

conditions:
  burning:
    description: Takes 4 damage as each turn begins.
    duration: 3
    triggers:
      turnStart:
        - damage: 4

encounters:
  bridge:
    name: The Ogre's Bridge
    teams: # you play the first team
      heroes:
        - { name: Una, class: knight, level: 2 }
      monsters:
        - { class: ogre }
    # \`turnwright check\` plays 10,000 battles, and fails if this does not hold.
    expect: { team: heroes, winRate: [0.6, 0.9] }
`;
