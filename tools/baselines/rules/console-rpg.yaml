# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# A party against a boss, in the console tradition: big numbers, and a job for everyone.
# Play it with: turnwright play --rules examples/console-rpg.yaml
format: 1
name: The Ashen Crown
description: A knight, a monk and a priestess against a king who will not stay down.

constants:
  kingHealth: 1400
  partyLevel: 10

stats: { attack: 30, magic: 0, defence: 20, speed: 10 }

turns: { initiative: user.speed + d6, maxRounds: 50 }

# Each step changes `amount`, and a front end can show them all.
damage:
  - defence: amount * 100 / (100 + target.defence)
  - critical: if(critical, amount * 2, amount)
  - spread: amount * between(90, 110) / 100
  - limit: clamp(round(amount * takes), 1, 9999)

damageTypes:
  physical: { description: a heavy blow }
  dark: { description: creeping shadow }

classes:
  knight:
    icon: knight
    stats: { maxHealth: 200 + 30 * level, attack: 30 + 3 * level, defence: 60, speed: 12 }
    actions: [fight, provoke]
    tactics:
      - { use: provoke, if: "user.health > 200 and not has(target, 'provoked')" }
      - { use: fight, pick: -target.health }
  monk:
    icon: rogue
    stats: { maxHealth: 150 + 20 * level, attack: 30 + 4 * level, speed: 16 }
    actions: [fight, flurry]
    triggers:
      # A counter-attack. `struck` answers only actions, so two monks cannot counter for ever.
      struck:
        - { if: is('melee'), damage: user.attack / 2, to: target }
    tactics:
      - { use: flurry }
      - { use: fight, pick: -target.health }
  priestess:
    icon: mage
    stats: { maxHealth: 100 + 15 * level, maxMana: 8 * level, magic: 40 + 4 * level }
    actions: [fight, cure, barrier, raise]
    tactics:
      - { use: raise }
      - { use: cure, if: target.health < target.maxHealth / 2, pick: -target.health }
      - { use: barrier, if: "user.mana > 50 and not has(target, 'barrier')", pick: -target.health }
      - { use: fight, pick: -target.health }
  bat:
    icon: bird
    stats: { maxHealth: 260, attack: 80, speed: 14 }
    actions: [drain]
    tactics:
      - { use: drain, pick: -target.health }
  king:
    name: Ashen King
    icon: skeleton
    stats: { maxHealth: kingHealth, attack: 90, magic: 50, defence: 30 }
    actions: [fight, drain]
    triggers:
      # The second phase. A `revive` here cancels the defeat, and must come first: nothing else
      # affects the fallen.
      defeated:
        - if: not has(user, 'trueForm')
          then:
            - revive: user.maxHealth / 2
            - apply: trueForm
    tactics:
      - { use: ruin }
      - { use: drain, if: user.health < user.maxHealth / 2, pick: -target.health }
      - { use: fight, pick: -target.health }

actions:
  fight:
    icon: sword
    tags: [melee]
    hit: chance(0.95)
    effects:
      - { damage: user.attack, critical: chance(0.1) }
  flurry:
    icon: claw
    description: Three quick blows, each at a random enemy.
    tags: [melee]
    area: random
    strikes: 3
    cooldown: 2
    effects:
      - damage: user.attack * 0.6
  provoke:
    icon: shout
    description: For two turns, enemies can strike only the knight.
    area: all
    effects:
      - apply: provoked
  cure:
    icon: heal
    target: ally
    cost: 10
    effects:
      - heal: user.magic * 1.5
  barrier:
    icon: shield
    target: ally
    cost: 12
    effects:
      - { apply: barrier, stacks: user.magic }
  raise:
    icon: revive
    target: fallenAlly
    cost: 30
    effects:
      - revive: target.maxHealth / 3
  drain:
    icon: moon
    description: Steals life.
    tags: [melee]
    effects:
      - { damage: user.attack * 0.8, type: dark }
    # In `after`, `amount` is the health that was really lost, so overkill heals nothing.
    after:
      - heal: round(amount / 2)
  ruin:
    icon: spell
    area: all
    cooldown: 2
    effects:
      - { damage: user.magic, type: dark }

conditions:
  provoked:
    icon: shout
    duration: 2
    # A taunt. `source` is the knight who applied it.
    requires:
      - test: not is('melee') or target == source or not alive(source)
        reason: Must strike the knight
  barrier:
    icon: shield
    description: Each stack soaks up one point of damage.
    duration: 3
    absorbs: true
    maxStacks: 200
  trueForm:
    icon: rage
    multiply: { attack: 1.3, magic: 2 }
    add: { speed: 5 }
    actions: [ruin]

encounters:
  belfry:
    icon: bell
    difficulty: easy
    teams:
      heroes: &party
        - { name: Aldric, class: knight, level: partyLevel }
        - { name: Mei, class: monk, level: partyLevel }
        - { name: Sera, class: priestess, level: partyLevel }
      monsters:
        - { class: bat, count: 3 }
    expect: { team: heroes, winRate: [0.95, 1], rounds: [8, 13] }
  throne:
    icon: crypt
    difficulty: boss
    teams:
      heroes: *party
      monsters:
        - { class: king }
    expect: { team: heroes, winRate: [0.55, 0.8] }
