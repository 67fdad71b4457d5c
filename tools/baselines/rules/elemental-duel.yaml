# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# Two creatures, three elements. Fire beats leaf, leaf beats water, and water beats fire.
# Play it with: turnwright play --rules examples/elemental-duel.yaml
format: 1
name: Elemental duel
description: Change your element to meet the next blow.

constants:
  strong: 1.5
  weak: 0.6

stats:
  maxHealth: 60 + 8 * level
  maxMana: 6
  power: 8 + level
  speed: 10

turns: { initiative: user.speed + d10, maxRounds: 40 }

damage:
  - element: amount * takes
  - luck: amount * between(80, 120) / 100
  - round: max(1, round(amount))

damageTypes:
  plain: { description: a body blow }
  fire: { description: scorching flame, icon: fire }
  water: { description: a crashing wave, icon: ice }
  leaf: { description: lashing vines, icon: forest }
  # With steps of its own, a lingering hurt ignores elements and luck.
  lingering: { description: a lingering hurt, damage: [{ round: ceil(amount) }] }

# An element is a style: a creature has one at a time, and it brings a chart and a move with it.
styles:
  fire:
    icon: fire
    takes: { water: strong, leaf: weak }
    immune: [burning]
    actions: [flare]
  water:
    icon: ice
    takes: { leaf: strong, fire: weak }
    actions: [torrent]
  leaf:
    icon: forest
    takes: { fire: strong, water: weak }
    immune: [seeded]
    actions: [bramble]

classes:
  # The anchor lets the other creatures start from this one.
  fox: &creature
    icon: wolf
    stats: { speed: 13 }
    actions: [tackle]
    triggers:
      turnStart: [{ mana: 1 }]
    tactics:
      - { use: flare, if: "not has(target, 'water')" }
      - { use: torrent, if: "not has(target, 'leaf')" }
      - { use: bramble, if: "not has(target, 'fire')" }
      - { use: shift, if: user.mana >= 2 }
      - { use: tackle }
  toad:
    <<: *creature
    icon: troll
    stats: { maxHealth: 70 + 9 * level, speed: 7 }
  heron:
    <<: *creature
    icon: bird
    stats: { power: 9 + level }

actions:
  tackle:
    icon: claw
    hit: chance(0.9)
    effects:
      - damage: user.power
  shift:
    icon: balance
    description: Take the element that beats your enemy's.
    cooldown: 4
    effects:
      - { if: "has(target, 'leaf')", style: fire, to: user }
      - { if: "has(target, 'fire')", style: water, to: user }
      - { if: "has(target, 'water')", style: leaf, to: user }
  flare:
    icon: fire
    description: May set the enemy burning.
    cost: 2
    effects:
      - { damage: user.power * 1.3, type: fire }
      - { if: chance(0.5), apply: burning }
  torrent:
    icon: ice
    description: Hits hard, and puts out the user's own flames.
    cost: 2
    effects:
      - { damage: user.power * 1.6, type: water }
    after:
      - remove: burning
  bramble:
    icon: forest
    description: Plants a seed that feeds the user.
    cost: 2
    effects:
      - { damage: user.power, type: leaf }
      - apply: seeded

conditions:
  burning:
    icon: fire
    duration: 3
    maxStacks: 3
    triggers:
      turnEnd:
        - { damage: "2 * stacks(user, 'burning')", type: lingering, from: source }
  seeded:
    icon: poison
    duration: 3
    triggers:
      turnEnd:
        - { damage: 3, type: lingering, from: source }
        - { heal: 3, to: source }

# It never shifts. See what that costs:
# turnwright simulate --rules examples/elemental-duel.yaml --bot challenger=stubborn
strategies:
  stubborn: [{ use: flare }, { use: torrent }, { use: bramble }, { use: tackle }]

# Each challenger starts in the wrong element, and is the only one who can shift.
encounters:
  pond:
    difficulty: easy
    teams:
      challenger: [{ name: Cinder, class: fox, level: 5, style: fire, actions: [shift] }]
      champion: [{ name: Puddle, class: toad, level: 6, style: water }]
    expect: { team: challenger, winRate: [0.9, 1] }
  reeds:
    difficulty: even
    teams:
      challenger: [{ name: Puddle, class: toad, level: 4, style: water, actions: [shift] }]
      champion: [{ name: Stilt, class: heron, level: 7, style: leaf }]
    expect: { team: challenger, winRate: [0.5, 0.7] }
