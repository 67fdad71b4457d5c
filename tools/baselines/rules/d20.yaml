# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# A tabletop skirmish: roll a d20 against armour, save for half, and count your spell slots.
# Play it with: turnwright play --rules examples/d20.yaml
format: 1
name: Twenty sides
description: Attack rolls, saving throws and spell slots.

constants:
  wightHealth: 52

stats:
  maxHealth: 8
  armour: 10
  # These three are the bonuses that are added to a roll.
  strength: 0
  dexterity: 0
  wisdom: 0
  proficiency: 2 + floor((level - 1) / 4)
  saveDifficulty: 8 + proficiency + wisdom
  spellSlots: 0
  initiative: 0

# Initiative is rolled once. Every class stores its roll at battleStart, and each round reads that.
turns: { initiative: user.initiative, maxRounds: 30 }

damage:
  - resistance: floor(amount * takes)

damageTypes:
  steel: { description: cold steel }
  fire: { description: roaring flame }

classes:
  fighter:
    icon: warrior
    stats: { maxHealth: 4 + 8 * level, armour: 17, strength: 3, dexterity: 1 }
    actions: [swing, secondWind]
    # The anchor lets the other classes share these triggers.
    triggers: &rollsInitiative
      battleStart:
        - set: { initiative: d20 + user.dexterity }
    tactics:
      - { use: secondWind, if: user.health < user.maxHealth / 2 }
      - { use: swing, pick: -target.health }
  wizard:
    icon: mage
    stats:
      maxHealth: 2 + 5 * level
      armour: 12
      dexterity: 2
      wisdom: 3
      spellSlots: [1, 1, 2, 2, 3]
    actions: [ember, blur, { action: flameWave, level: 3 }]
    triggers: *rollsInitiative
    tactics:
      - use: flameWave
      - { use: ember, pick: -target.health }
  goblin:
    icon: goblin
    stats: { maxHealth: 12, armour: 13, dexterity: 2 }
    actions: [swing]
    triggers: *rollsInitiative
  wight:
    icon: skeleton
    stats: { maxHealth: wightHealth, armour: 14, strength: 2, wisdom: 1 }
    takes: { steel: 0.5 }
    actions: [swing, dreadGaze]
    triggers: *rollsInitiative
    tactics:
      - { use: dreadGaze, pick: target.strength }
      - { use: swing, pick: -target.armour }

actions:
  swing:
    icon: sword
    description: A 20 always hits and rolls twice the dice. A 1 always misses.
    # `let` rolls once, so that `hit` and the damage see the same die.
    let:
      roll: d20
      perfect: roll == 20
    hit: perfect or (roll > 1 and roll + user.strength + user.proficiency >= target.armour)
    effects:
      - damage: dice(if(perfect, 2, 1), 8) + user.strength
        critical: perfect
  secondWind:
    icon: heal
    target: self
    uses: 1
    effects:
      - heal: d10 + user.level
  ember:
    icon: fire
    hit: d20 + user.wisdom + user.proficiency >= target.armour
    effects:
      - { damage: d10, type: fire }
  flameWave:
    icon: fire
    description: Burns every enemy. Each may save for half.
    area: all
    # A spell slot is a stat that the spell needs, and then lowers.
    requires:
      - { test: user.spellSlots > 0, reason: No spell slots are left }
    let: { flames: 3d6 }
    effects:
      # The saving throw: one for each target, against the one roll of damage.
      - if: d20 + target.dexterity >= user.saveDifficulty
        then: [{ damage: flames / 2, type: fire }]
        else: [{ damage: flames, type: fire }]
    after:
      - change: { spellSlots: -1 }
  blur:
    icon: smoke
    description: An ally is hard to hit until the caster's next turn.
    target: ally
    effects:
      - apply: blurred
  dreadGaze:
    icon: eye
    cooldown: 3
    # Here a successful save is simply a miss.
    hit: d20 + target.wisdom < user.saveDifficulty
    effects:
      - apply: paralysed

conditions:
  blurred:
    icon: smoke
    add: { armour: 5 }
    # Counted in the caster's turns and not the bearer's, so it ends as the caster's next begins.
    duration: 1
    clock: source
  paralysed:
    icon: stun
    duration: 3
    skipsTurn: true
    triggers:
      turnEnd:
        - if: d20 + user.wisdom >= source.saveDifficulty
          remove: paralysed

encounters:
  ambush:
    icon: forest
    difficulty: easy
    teams:
      heroes: &party
        - { name: Brann, class: fighter, level: 3 }
        - { name: Ilse, class: wizard, level: 3 }
      monsters:
        - { class: goblin, count: 4 }
    expect: { team: heroes, winRate: [0.85, 0.97], rounds: [3, 6] }
  barrow:
    icon: crypt
    difficulty: hard
    teams:
      heroes: *party
      monsters:
        - { class: wight }
    expect: { team: heroes, winRate: [0.7, 0.87] }
