# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# Three against three, with one of each team on the field. Fire beats leaf, leaf beats water, and water beats fire.
# Play it with: turnwright play --rules examples/elemental-duel.yaml
format: 1
name: Elemental duel
description: Guess what comes next, and send out the creature that beats it.

constants:
  strong: 1.5
  weak: 0.6

stats:
  maxHealth: 30 + 4 * level
  maxMana: 6
  power: 8 + level
  speed: 10

turns: { choose: first, active: 1, initiative: user.speed + d10, maxRounds: 60 }

damage:
  - element: amount * takes
  - luck: amount * between(80, 120) / 100
  - round: max(1, round(amount))

defaultDamageType: plain
damageTypes:
  plain: { description: a body blow }
  fire: { description: scorching flame, icon: fire }
  water: { description: a crashing wave, icon: ice }
  leaf: { description: lashing vines, icon: forest }
  # With steps of its own, a lingering hurt ignores elements and luck.
  lingering: { description: a lingering hurt, damage: [{ round: ceil(amount) }] }

# An element is a style: a creature has one, and it brings a chart and a move with it.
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
    style: fire
    stats: { speed: 13 }
    actions: [tackle, retreat]
    triggers:
      turnStart: [{ mana: 1 }]
    tactics:
      # Now and then out of a bad match, for the reserve that beats the enemy.
      - use: retreat
        if: >-
          chance(0.4) and (
          (has(user, 'fire') and count(enemies, has(each, 'water')) > 0 and has(target, 'leaf'))
          or (has(user, 'water') and count(enemies, has(each, 'leaf')) > 0 and has(target, 'fire'))
          or (has(user, 'leaf') and count(enemies, has(each, 'fire')) > 0 and has(target, 'water')))
      - { use: flare, if: "not has(target, 'water')" }
      - { use: torrent, if: "not has(target, 'leaf')" }
      - { use: bramble, if: "not has(target, 'fire')" }
      - { use: tackle }
  toad:
    <<: *creature
    icon: troll
    style: water
    stats: { maxHealth: 36 + 5 * level, speed: 7 }
  heron:
    <<: *creature
    icon: bird
    style: leaf
    stats: { power: 9 + level }

actions:
  tackle:
    icon: claw
    hit: chance(0.9)
    effects:
      - damage: user.power
  retreat:
    icon: again
    description: Change places with a reserve, who takes the blow that was meant for you.
    target: reserve
    priority: 6
    cooldown: 3
    effects:
      - swap: true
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

# It never retreats. See what that costs:
# turnwright simulate --rules examples/elemental-duel.yaml --bot challenger=stubborn
strategies:
  stubborn: [{ use: flare }, { use: torrent }, { use: bramble }, { use: tackle }]

# Each challenger begins with the wrong creature.
encounters:
  pond:
    difficulty: easy
    backdrop: forest
    teams:
      challenger:
        - { name: Cinder, class: fox, level: 6 }
        - { name: Puddle, class: toad, level: 6 }
        - { name: Stilt, class: heron, level: 6 }
      champion:
        - { name: Bulrush, class: toad, level: 2 }
        - { name: Sedge, class: heron, level: 2 }
        - { name: Ember, class: fox, level: 2 }
    expect: { team: challenger, winRate: [0.7, 0.9] }
  reeds:
    difficulty: even
    backdrop: bridge
    teams:
      challenger:
        - { name: Puddle, class: toad, level: 6 }
        - { name: Cinder, class: fox, level: 6 }
        - { name: Stilt, class: heron, level: 6 }
      champion:
        - { name: Sedge, class: heron, level: 4 }
        - { name: Bulrush, class: toad, level: 4 }
        - { name: Ember, class: fox, level: 4 }
    expect: { team: challenger, winRate: [0.35, 0.65] }
