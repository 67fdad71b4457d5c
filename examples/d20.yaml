# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# A tabletop skirmish: roll a d20 against armour, save for half, and count your spell slots.
# The monsters are in a spreadsheet, d20-bestiary.csv.
# Play it with: turnwright play --rules examples/d20.yaml
format: 1
name: Twenty sides
description: Attack rolls, saving throws, bonus actions and concentration.

tables:
  classes: ./d20-bestiary.csv

stats:
  maxHealth: 8
  armour: 10
  # These three are the bonuses that are added to a roll.
  strength: 0
  dexterity: 0
  wisdom: 0
  proficiency: 2 + floor((level - 1) / 4)
  saveDifficulty: 8 + proficiency + wisdom
  slotsPerDay: 0
  initiative: 0

statLabels:
  armour: { description: An attack roll must reach this. }
  saveDifficulty: { description: A saving throw against its spells must reach this. }
  slotsPerDay: { show: hidden }
  initiative: { show: hidden }

pools:
  spellSlots: { icon: spell, max: slotsPerDay }

# Initiative is rolled once. Everyone stores a roll as it comes on, and each round reads that.
turns: { initiative: user.initiative, maxRounds: 30 }

everyone:
  triggers:
    entered:
      - set: { initiative: d20 + user.dexterity }

damage:
  - resistance: floor(amount * takes)

defaultDamageType: steel
damageTypes:
  steel: { description: cold steel }
  fire: { description: roaring flame }

classes:
  fighter:
    icon: warrior
    stats: { maxHealth: 4 + 8 * level, armour: 17, strength: 3, dexterity: 1 }
    actions: [swing, secondWind]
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
      slotsPerDay: [1, 1, 2, 2, 3]
    actions: [ember, glimmer, { action: flameWave, level: 3 }]
    tactics:
      - { use: flameWave, if: count(enemies) > 1 }
      - { use: glimmer, if: "not has(user, 'concentrating')", pick: target.health }
      - { use: ember, pick: -target.health }
  # The file's own keys merge over the sheet's row.
  wight:
    tactics:
      - { use: dreadGaze, pick: target.strength }
      - { use: rend, pick: -target.armour }

actions:
  swing:
    icon: sword
    description: A 20 always hits and rolls twice the dice. A 1 always misses.
    # `let` rolls once, so that `hit` and the damage see the same die.
    let:
      # Advantage: the higher of two dice.
      roll: if(has(target, 'exposed'), 2d20kh1, d20)
      perfect: roll == 20
    hit: perfect or (roll > 1 and roll + user.strength + user.proficiency >= target.armour)
    effects:
      - damage: dice(if(perfect, 2, 1), 8) + user.strength
        critical: perfect
  rend:
    icon: claw
    description: Multiattack. Two claws, each with its own roll.
    effects: [{ use: claw }, { use: claw }]
  claw:
    icon: claw
    hit: if(has(target, 'exposed'), 2d20kh1, d20) + user.strength + user.proficiency >= target.armour
    effects:
      - damage: d4 + user.strength
  secondWind:
    icon: heal
    description: A bonus action, so the turn goes on.
    target: self
    uses: 1
    endsTurn: false
    effects:
      - heal: d10 + user.level
  ember:
    icon: fire
    hit: if(has(target, 'exposed'), 2d20kh1, d20) + user.wisdom + user.proficiency >= target.armour
    effects:
      - { damage: d10, type: fire }
  flameWave:
    icon: fire
    description: Burns every enemy. Each may save for half.
    area: all
    spends: { spellSlots: 1 }
    let: { flames: 3d6 }
    effects:
      # The saving throw: one for each target, against the one roll of damage.
      - if: d20 + target.dexterity >= user.saveDifficulty
        then: [{ damage: flames / 2, type: fire }]
        else: [{ damage: flames, type: fire }]
  glimmer:
    icon: sparkles
    description: Attacks on the target have advantage, while the caster concentrates.
    spends: { spellSlots: 1 }
    effects:
      # One spell at a time, so the old one ends first.
      - { remove: concentrating, to: user }
      - apply: outlined
      - { apply: concentrating, to: user }
  dreadGaze:
    icon: eye
    cooldown: 3
    # Here a successful save is simply a miss.
    hit: d20 + target.wisdom < user.saveDifficulty
    effects:
      - apply: paralysed

conditions:
  outlined:
    icon: sparkles
    description: Attacks on it have advantage.
    tags: [exposed]
    copies: perSource
    endsWith: source
  concentrating:
    icon: eye
    description: Damage may break it, and end the spell.
    triggers:
      damaged:
        - { if: 'd20 + user.wisdom < max(10, amount / 2)', remove: concentrating }
      ended:
        - { remove: outlined, to: enemies }
  paralysed:
    icon: stun
    tags: [exposed]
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
