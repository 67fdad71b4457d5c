# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# A party against a boss, in the console tradition: everyone chooses, and then the round is played.
# Play it with: turnwright play --rules examples/console-rpg.yaml
format: 1
name: The Ashen Crown
description: A knight, a monk and a priestess against a king who will not stay down.

constants:
  kingHealth: 1100
  partyLevel: 10

stats: { attack: 30, magic: 0, defence: 20, speed: 10, spirit: 0 }

statLabels:
  defence: { description: At 100 it halves all damage. }
  speed: { description: 'With a d6, it orders moves of the same priority.' }
  spirit: { show: hidden }

pools:
  # Only a class with some `spirit` has this one.
  focus: { icon: rage, description: Built by fighting and by being hit., max: spirit, start: 0 }

turns: { choose: first, initiative: user.speed + d6, maxRounds: 50 }

# Each step changes `amount`, and a front end can show them all.
damage:
  - defence: amount * 100 / (100 + target.defence)
  - critical: if(critical, amount * 2, amount)
  - spread: amount * between(90, 110) / 100
  - limit: clamp(round(amount * takes), 1, 9999)

defaultDamageType: physical
damageTypes:
  physical: { description: a heavy blow }
  dark: { description: creeping shadow }

classes:
  knight:
    icon: knight
    stats: { maxHealth: 200 + 30 * level, attack: 30 + 3 * level, defence: 60, speed: 12 }
    actions: [fight, guard]
    tactics:
      - use: guard
        if: user.health > 200 and count(allies, each.health < each.maxHealth / 2) > 0
      - { use: fight, pick: -target.health }
  monk:
    icon: rogue
    stats: { maxHealth: 150 + 20 * level, attack: 30 + 4 * level, speed: 16, spirit: 100 }
    actions: [fight, flurry]
    triggers:
      # A counter-attack. `struck` answers only actions, so two monks cannot counter for ever.
      struck:
        - gain: { focus: 10 }
        - { if: is('melee'), use: counter }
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
    actions: [fight, drain, swarm]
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
      # Neighbours with a weight are one draw.
      - { use: swarm, weight: 2, if: count(allies) < 2 }
      - { use: drain, weight: 1, pick: -target.health }
      - { use: fight, weight: 2, pick: d20 }

actions:
  fight:
    icon: sword
    tags: [melee]
    hit: chance(0.95)
    effects:
      - { damage: user.attack, critical: chance(0.1) }
    after:
      - gain: { focus: 20 }
  counter:
    icon: claw
    effects:
      - damage: user.attack / 2
  flurry:
    icon: claw
    description: Four quick blows, each at a random enemy.
    tags: [melee]
    area: random
    strikes: 4
    spends: { focus: 50 }
    effects:
      - damage: user.attack * 0.6
  guard:
    icon: shield
    description: Goes first. Until its next turn ends, takes the blows aimed at wounded allies, at half damage.
    target: self
    priority: 2
    cooldown: 2
    effects:
      - apply: guarding
  cure:
    icon: heal
    target: ally
    cost: 10
    effects:
      - heal: user.magic * 1.5
  barrier:
    icon: shield
    target: ally
    priority: 1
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
  swarm:
    icon: bird
    description: Calls a bat down from the rafters.
    target: self
    uses: 2
    effects:
      - summon: bat
  ruin:
    icon: spell
    area: all
    cooldown: 2
    effects:
      - { damage: user.magic, type: dark }

conditions:
  guarding:
    icon: shield
    duration: 1
    covers: target.health < target.maxHealth / 2
    takes: { physical: 0.5, dark: 0.5 }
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
    expect: { team: heroes, winRate: [0.95, 1], rounds: [6, 11] }
  throne:
    icon: crypt
    difficulty: boss
    teams:
      heroes: *party
      monsters:
        - { class: king }
    expect: { team: heroes, winRate: [0.55, 0.8] }
