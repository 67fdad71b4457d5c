# yaml-language-server: $schema=../../rules.schema.json
#
# The four classes of hero, with their actions and styles. Their gear is in gear.csv.
format: 1
extends: ./basics.yaml

tables:
  gear: ./gear.csv

actions:
  # Every weapon hits and crits as this one does, so the others borrow its two formulas.
  attack:
    icon: sword
    description: A plain blow.
    tags: [aimed]
    hit: &weaponHits has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower + d6
        type: physical
        critical: &crits chance(user.critChance)
    after:
      - { if: user.manaReturn > 0, mana: user.manaReturn }

  # The warrior's
  shieldBash:
    icon: stun
    description: A lighter blow that stuns.
    tags: [aimed]
    cost: 10
    cooldown: 2
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 0.7 + d6, type: physical, critical: *crits }
      - apply: stunned
  cleave:
    icon: axe
    description: One sweep at every enemy who is awake.
    area: all
    # A `requires` filters the targets, so a sweep does not undo the archer's dart.
    requires: &sparesSleepers
      - test: not has(target, 'asleep')
        reason: Every enemy is asleep
    cost: 15
    cooldown: 1
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 0.7 + d6, type: physical, critical: *crits }
  challenge:
    icon: shout
    description: Draws every enemy to you for two turns, behind a raised guard.
    area: all
    cost: 10
    cooldown: 3
    effects: [{ apply: taunted }]
    after: [{ apply: guarding }]

  # The mage's. Fireball and Revive have the numbers of the classic Player rules.
  fireball:
    icon: fire
    description: Deals twice its cost, and never misses.
    tags: [aimed, spell]
    cost: 18 + 3 * user.level
    effects:
      - { damage: 2 * cost, type: magical }
  heal:
    icon: heal
    description: Restores an ally's health.
    tags: [spell]
    target: ally
    cost: 20 + 2 * user.level
    cooldown: 1
    effects:
      - heal: user.intelligence * 2 + 2d6
  revive:
    icon: revive
    description: Brings a fallen ally back with 100 health, and from level 10 with 100 mana.
    tags: [spell]
    target: fallenAlly
    cost: 50
    uses: 1
    effects:
      - revive: 100
      - if: target.level >= 10
        then:
          - { if: target.maxMana < 100, set: { maxMana: 100 } }
          - mana: 100 - target.mana

  # The rogue's
  venomBlade:
    icon: poison
    description: A lighter cut that adds two stacks of poison.
    tags: [aimed]
    cost: 15
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 0.6 + d6, type: physical, critical: *crits }
      - { apply: poisoned, stacks: 2 }
  backstab:
    icon: dagger
    description: A heavy blow. Always critical on the stunned or sleeping, or out of smoke.
    tags: [aimed]
    cost: 20
    cooldown: 2
    hit: *weaponHits
    effects:
      - damage: user.attackPower * 1.5 + d6
        critical: >-
          has(target, 'stunned') or has(target, 'asleep') or has(user, 'hidden')
          or chance(user.critChance)
  smokeBomb:
    icon: smoke
    description: For two turns, weapons miss the whole party far more often.
    target: ally
    area: all
    cost: 20
    cooldown: 4
    effects: [{ apply: hidden }]

  # The archer's
  shoot:
    icon: arrow
    description: A plain shot.
    tags: [aimed]
    hit: *weaponHits
    effects:
      - { damage: user.attackPower + d6, type: ranged, critical: *crits }
  markPrey:
    icon: target
    description: A shot after which the target takes a third more damage for three turns.
    tags: [aimed]
    cost: 10
    cooldown: 2
    hit: *weaponHits
    effects:
      - { damage: user.attackPower + d6, type: ranged, critical: *crits }
      - apply: marked
  volley:
    icon: arrows
    description: Three quick arrows, each at a random enemy who is awake.
    area: random
    requires: *sparesSleepers
    strikes: 3
    cost: 20
    cooldown: 1
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 0.6 + d6, type: ranged, critical: *crits }
  sleepDart:
    icon: sleep
    description: Puts an enemy to sleep for three turns, or until it is hurt.
    tags: [aimed]
    cost: 15
    cooldown: 3
    hit: chance(user.accuracy - target.evasion)
    effects: [{ apply: asleep, duration: 3 }]

  # A change of style takes the turn, so each also does something that is worth a turn.
  charge:
    icon: rage
    description: A lighter blow, and a switch to the aggressive style.
    tags: [aimed, style]
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 0.7 + d6, type: physical, critical: *crits }
    after: [{ style: aggressive }]
  brace:
    icon: shield
    description: Recover a fifth of your health, and switch to the defensive style.
    tags: [style]
    target: self
    cooldown: 3
    effects:
      - heal: round(user.maxHealth * 0.2)
      - style: defensive
  regroup:
    icon: balance
    description: Recover a fifth of your mana, and switch to the balanced style.
    tags: [style]
    target: self
    cooldown: 3
    effects:
      - mana: round(user.maxMana * 0.2)
      - style: balanced

  # Gear in the slot `pack` grants these.
  drinkPotion:
    icon: potion
    description: Restores 40% of your health, and cures poison.
    target: self
    uses: 1
    effects:
      - heal: round(user.maxHealth * 0.4)
      - remove: poisoned
  drinkEther:
    icon: potion
    description: Restores half of your mana.
    target: self
    uses: 1
    effects:
      - mana: round(user.maxMana * 0.5)

styles:
  balanced:
    icon: balance
    description: No edge, and no opening.
    actions: [charge, brace, regroup]
  aggressive:
    icon: rage
    description: Deal 30% more damage, and take a fifth more.
    multiply: { power: 1.3 }
    takes: { physical: 1.2, magical: 1.2, ranged: 1.2 }
    actions: [brace, regroup]
  defensive:
    icon: shield
    description: Take 30% less damage, and deal a fifth less.
    multiply: { power: 0.8 }
    takes: { physical: 0.7, magical: 0.7, ranged: 0.7 }
    actions: [charge, regroup]

# The warrior, the mage and the rogue have the stats and growth of the classic `heroes` rules.
# `tactics` is how the lab plays a class, so every `expect` rests on it.
classes:
  warrior:
    icon: warrior
    description: Stands in front, stuns, and sweeps crowds.
    stats:
      maxHealth: 150 + 20 * (level - 1)
      maxMana: 30 + 5 * (level - 1)
      strength: 15 + 3 * (level - 1)
      intelligence: 5 + 1 * (level - 1)
      defense: 8 + 1 * (level - 1)
      attackPower: strength * 1.2
    actions: [attack, shieldBash, { action: cleave, level: 3 }, { action: challenge, level: 5 }]
    style: balanced
    tactics:
      - &survive { use: drinkPotion, if: user.health < user.maxHealth * 0.35 }
      - use: challenge
        if: user.health > user.maxHealth * 0.6 and not has(user, 'guarding')
      - { use: brace, if: user.health < user.maxHealth * 0.3 }
      - { use: cleave, if: target.health < user.attackPower * 3 }
      - use: shieldBash
        if: not has(target, 'stunned') and not has(target, 'steady') and not has(target, 'asleep')
        pick: target.attackPower
      - use: attack
        # Whoever is nearest to falling, with sleepers left for last.
        pick: &weakest -target.health - if(has(target, 'asleep'), 1000, 0)

  mage:
    icon: mage
    description: Burns, heals and raises the fallen. A plain attack gives back 5 mana.
    stats:
      maxHealth: 80 + 10 * (level - 1)
      maxMana: 150 + 20 * (level - 1)
      strength: 5 + 1 * (level - 1)
      intelligence: 20 + 3 * (level - 1)
      defense: 3 + 1 * (level - 1)
      attackPower: intelligence * 0.4
      manaReturn: 5
    actions: [attack, fireball, heal, { action: revive, level: 5 }]
    style: balanced
    tactics:
      - { use: revive, pick: target.attackPower }
      - { use: heal, if: target.health < target.maxHealth * 0.4, pick: -target.health }
      - *survive
      - { use: fireball, pick: *weakest }
      - use: drinkEther
      - use: regroup
      - { use: attack, pick: *weakest }

  rogue:
    icon: rogue
    description: Quick, with poison for the big and a knife for the helpless.
    stats:
      maxMana: 60 + 5 * (level - 1)
      strength: 12 + 1 * (level - 1)
      intelligence: 8 + 1 * (level - 1)
      agility: 18 + 3 * (level - 1)
      defense: 4 + 1 * (level - 1)
      attackPower: strength * 0.5 + agility * 0.7
      evasion: 0.1
      critChance: 0.15
    actions: [attack, venomBlade, { action: backstab, level: 3 }, { action: smokeBomb, level: 5 }]
    style: balanced
    tactics:
      - *survive
      - { use: smokeBomb, if: target != user and target.health < target.maxHealth * 0.6 }
      - { use: backstab, pick: *weakest }
      - use: venomBlade
        if: >-
          target.health > user.attackPower * 6 and stacks(target, 'poisoned', user) < 4
          and not has(target, 'asleep')
        pick: target.health
      - { use: attack, pick: *weakest }

  archer:
    icon: archer
    description: Marks the target for the party, and takes one enemy out of the fight.
    stats:
      maxHealth: 90 + 10 * (level - 1)
      agility: 16 + 2 * (level - 1)
      attackPower: agility + level * 2
      accuracy: 0.95
    actions: [shoot, markPrey, { action: volley, level: 3 }, { action: sleepDart, level: 4 }]
    style: balanced
    tactics:
      - *survive
      - use: sleepDart
        if: >-
          target.health == target.maxHealth and target.maxHealth < user.maxHealth * 3
          and target.attackPower > user.attackPower * 0.65
        pick: target.attackPower
      - use: markPrey
        if: >-
          target.health > user.attackPower * 3
          and not has(target, 'marked') and not has(target, 'asleep')
        pick: *weakest
      # The aggressive style pays only against something that will take a long time to fall.
      - use: charge
        if: >-
          user.health > user.maxHealth * 0.8 and target.health > user.attackPower * 22
          and not has(target, 'asleep')
      - use: volley
      - { use: shoot, pick: *weakest }
