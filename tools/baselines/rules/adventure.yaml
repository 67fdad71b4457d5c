format: 1
name: Adventure
description: Four heroes, a road full of monsters, and a friend to rescue before dawn.
stats:
  maxHealth: 100 + 10 * (level - 1)
  maxMana: 50 + 5 * (level - 1)
  strength: 10 + 1 * (level - 1)
  intelligence: 10 + 1 * (level - 1)
  agility: 10 + 1 * (level - 1)
  defense: 5 + 1 * (level - 1)
  attackPower: strength
  manaReturn: 0
  speed: agility
  power: 1
  accuracy: 0.9
  evasion: 0
  critChance: 0.08
damage:
  - power: amount * user.power
  - critical: if(critical, amount * 1.5, amount)
  - armour: max(amount - target.defense * 0.5, 1)
  - resistance: amount * takes
  - round: max(round(amount), 1)
damageTypes:
  physical:
    description: brute force
  magical:
    description: arcane energy
  ranged:
    description: precision strike
  poison:
    description: creeping venom
    damage:
      - resistance: amount * takes
      - round: max(round(amount), 1)
withoutMana: payHealth
turns:
  initiative: user.speed + d20
  maxRounds: 40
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
    actions:
      - attack
      - shieldBash
      - { action: cleave, level: 3 }
      - { action: challenge, level: 5 }
    style: balanced
    tactics:
      - use: drinkPotion
        if: user.health < user.maxHealth * 0.35
      - use: challenge
        if: user.health > user.maxHealth * 0.6 and not has(user, 'guarding')
      - use: brace
        if: user.health < user.maxHealth * 0.3
      - use: cleave
        if: target.health < user.attackPower * 3
      - use: shieldBash
        if: not has(target, 'stunned') and not has(target, 'steady') and not has(target, 'asleep')
        pick: target.attackPower
      - use: attack
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
  mage:
    icon: mage
    description: Frail, but burns, heals and raises the fallen.
    stats:
      maxHealth: 80 + 10 * (level - 1)
      maxMana: 150 + 20 * (level - 1)
      strength: 5 + 1 * (level - 1)
      intelligence: 20 + 3 * (level - 1)
      defense: 3 + 1 * (level - 1)
      attackPower: intelligence * 0.4
      manaReturn: 5
    actions:
      - attack
      - fireball
      - heal
      - { action: revive, level: 5 }
    style: balanced
    tactics:
      - { use: revive, pick: target.attackPower }
      - use: heal
        if: target.health < target.maxHealth * 0.4
        pick: -target.health
      - use: drinkPotion
        if: user.health < user.maxHealth * 0.35
      - use: fireball
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
      - { use: drinkEther }
      - { use: regroup }
      - use: attack
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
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
    actions:
      - attack
      - venomBlade
      - { action: backstab, level: 3 }
      - { action: smokeBomb, level: 5 }
    style: balanced
    tactics:
      - use: drinkPotion
        if: user.health < user.maxHealth * 0.35
      - use: smokeBomb
        if: target != user and target.health < target.maxHealth * 0.6
      - use: backstab
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
      - use: venomBlade
        if: target.health > user.attackPower * 6 and stacks(target, 'poisoned') < 4 and not has(target, 'asleep')
        pick: target.health
      - use: attack
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
  archer:
    icon: archer
    description: Marks the target for the party, and takes one enemy out of the fight.
    stats:
      maxHealth: 90 + 10 * (level - 1)
      agility: 16 + 2 * (level - 1)
      attackPower: agility + level * 2
      accuracy: 0.95
    actions:
      - shoot
      - markPrey
      - { action: volley, level: 3 }
      - { action: sleepDart, level: 4 }
    style: balanced
    tactics:
      - use: drinkPotion
        if: user.health < user.maxHealth * 0.35
      - use: sleepDart
        if: target.health == target.maxHealth and target.maxHealth < user.maxHealth * 3 and target.attackPower > user.attackPower * 0.65
        pick: target.attackPower
      - use: markPrey
        if: target.health > user.attackPower * 3 and not has(target, 'marked') and not has(target, 'asleep')
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
      - use: charge
        if: user.health > user.maxHealth * 0.8 and target.health > user.attackPower * 22 and not has(target, 'asleep')
      - { use: volley }
      - use: shoot
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
  goblin:
    icon: goblin
    description: Weak, with a filthy knife.
    stats:
      maxHealth: round(55 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(15 * (0.8 + 0.2 * level))
      defense: round(3 * (0.8 + 0.2 * level))
    actions: [ attack, dirtyKnife ]
    tactics:
      - use: dirtyKnife
        if: chance(0.3)
        pick: d20
      - { use: attack, pick: d20 }
  wolf:
    icon: wolf
    description: Fast, and drawn to the wounded.
    stats:
      maxHealth: round(60 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(15 * (0.8 + 0.2 * level))
      defense: round(2 * (0.8 + 0.2 * level))
      agility: 18
    actions: [ bite ]
    tactics:
      - use: bite
        pick: d20 - 8 * target.health / target.maxHealth
  orc:
    icon: orc
    description: Hits hard, and can stun.
    stats:
      maxHealth: round(105 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(24 * (0.8 + 0.2 * level))
      defense: round(6 * (0.8 + 0.2 * level))
      agility: 6
      accuracy: 0.8
    actions: [ attack, crush ]
    tactics:
      - use: crush
        if: not has(target, 'stunned') and not has(target, 'steady') and not has(target, 'asleep')
        pick: d20
      - { use: attack, pick: d20 }
  shaman:
    icon: shaman
    description: Hexes from behind, and heals its own.
    stats:
      maxHealth: round(70 * (0.8 + 0.2 * level))
      maxMana: 100
      attackPower: round(14 * (0.8 + 0.2 * level))
      defense: round(2 * (0.8 + 0.2 * level))
      intelligence: 12 + 2 * level
    takes: { magical: 0.7 }
    actions: [ hex, heal ]
    tactics:
      - use: heal
        if: target.health < target.maxHealth * 0.5
        pick: -target.health
      - { use: hex, pick: d20 }
  skeleton:
    icon: skeleton
    description: Arrows pass through it, and poison and sleep mean nothing to it.
    stats:
      maxHealth: round(70 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(18 * (0.8 + 0.2 * level))
      defense: round(5 * (0.8 + 0.2 * level))
    takes: { ranged: 0.6 }
    immune: [ poisoned, asleep ]
    actions: [ attack ]
    tactics:
      - { use: attack, pick: d20 }
  troll:
    icon: troll
    description: Heals every turn, unless magic has just singed it.
    stats:
      maxHealth: round(350 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(34 * (0.8 + 0.2 * level))
      defense: round(6 * (0.8 + 0.2 * level))
      agility: 5
      accuracy: 0.8
    actions: [ attack, crush ]
    triggers:
      turnStart:
        - if: not has(user, 'singed') and user.health < user.maxHealth
          heal: round(user.maxHealth * 0.05)
      damaged:
        - if: is('magical')
          apply: singed
    tactics:
      - { use: crush, pick: d20 }
      - { use: attack, pick: d20 }
  dragon:
    icon: dragon
    description: Breathes fire on everyone, shrugs off magic, and grows furious at half health.
    stats:
      maxHealth: round(790 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(43 * (0.8 + 0.2 * level))
      defense: round(8 * (0.8 + 0.2 * level))
      agility: 25
    takes: { magical: 0.75 }
    immune: [ asleep ]
    actions: [ bite, dragonfire ]
    triggers:
      damaged:
        - if: user.health < user.maxHealth / 2 and not has(user, 'furious')
          apply: furious
    tactics:
      - { use: dragonfire }
      - { use: bite, pick: d20 }
  knight:
    icon: knight
    description: A heavy sleeper in heavy armour.
    stats:
      maxHealth: round(110 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(13 * (0.8 + 0.2 * level))
      defense: round(9 * (0.8 + 0.2 * level))
      agility: 6
    actions: [ attack ]
    tactics:
      - { use: attack, pick: d20 }
  sentry:
    icon: archer
    description: Seldom sleeps, and knows every bird call.
    stats:
      maxHealth: round(55 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(10 * (0.8 + 0.2 * level))
      defense: round(2 * (0.8 + 0.2 * level))
    actions: [ shoot ]
    tactics:
      - { use: shoot, pick: d20 }
  dog:
    icon: dog
    description: Loyal, and the one thing that the knight fears.
    stats:
      maxHealth: round(40 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(9 * (0.8 + 0.2 * level))
      defense: round(2 * (0.8 + 0.2 * level))
      agility: 16
    actions: [ bite ]
    tactics:
      - use: bite
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
  prisoner:
    icon: prisoner
    description: Tied up, and no help in a fight.
    stats:
      maxHealth: round(40 * (0.8 + 0.2 * level))
      maxMana: null
      attackPower: round(0 * (0.8 + 0.2 * level))
      defense: round(0 * (0.8 + 0.2 * level))
actions:
  attack:
    icon: sword
    description: A plain blow. A Mage regains 5 mana.
    tags: [ aimed ]
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower + d6
        type: physical
        critical: chance(user.critChance)
    after:
      - if: user.manaReturn > 0
        mana: user.manaReturn
  shieldBash:
    icon: stun
    description: A lighter blow that stuns.
    tags: [ aimed ]
    cost: 10
    cooldown: 2
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 0.7 + d6
        type: physical
        critical: chance(user.critChance)
      - { apply: stunned }
  cleave:
    icon: axe
    description: One sweep at every enemy who is awake.
    area: all
    requires:
      - test: not has(target, 'asleep')
        reason: Every enemy is asleep
    cost: 15
    cooldown: 1
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 0.7 + d6
        type: physical
        critical: chance(user.critChance)
  challenge:
    icon: shout
    description: Draws every enemy to you for two turns, behind a raised guard.
    area: all
    cost: 10
    cooldown: 3
    effects:
      - { apply: taunted }
    after:
      - { apply: guarding }
  fireball:
    icon: fire
    description: Deals twice its cost, and never misses.
    tags: [ aimed, spell ]
    cost: 18 + 3 * user.level
    effects:
      - damage: 2 * cost
        type: magical
  heal:
    icon: heal
    description: Restores an ally's health.
    tags: [ spell ]
    target: ally
    cost: 20 + 2 * user.level
    cooldown: 1
    effects:
      - heal: user.intelligence * 2 + 2d6
  revive:
    icon: revive
    description: Brings a fallen ally back with 100 health, and from level 10 with 100 mana.
    tags: [ spell ]
    target: fallenAlly
    cost: 50
    uses: 1
    effects:
      - { revive: 100 }
      - if: target.level >= 10
        then:
          - if: target.maxMana < 100
            set: { maxMana: 100 }
          - mana: 100 - target.mana
  venomBlade:
    icon: poison
    description: A lighter cut that adds two stacks of poison.
    tags: [ aimed ]
    cost: 15
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 0.6 + d6
        type: physical
        critical: chance(user.critChance)
      - { apply: poisoned, stacks: 2 }
  backstab:
    icon: dagger
    description: A heavy blow. Always critical on the stunned or sleeping, or out of smoke.
    tags: [ aimed ]
    cost: 20
    cooldown: 2
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 1.5 + d6
        critical: has(target, 'stunned') or has(target, 'asleep') or has(user, 'hidden') or chance(user.critChance)
  smokeBomb:
    icon: smoke
    description: Hides the whole party for two turns.
    target: ally
    area: all
    cost: 20
    cooldown: 4
    effects:
      - { apply: hidden }
  shoot:
    icon: arrow
    description: A plain shot.
    tags: [ aimed ]
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower + d6
        type: ranged
        critical: chance(user.critChance)
  markPrey:
    icon: target
    description: A shot after which the target takes a third more damage for three turns.
    tags: [ aimed ]
    cost: 10
    cooldown: 2
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower + d6
        type: ranged
        critical: chance(user.critChance)
      - { apply: marked }
  volley:
    icon: arrows
    description: Three quick arrows, each at a random enemy who is awake.
    area: random
    requires:
      - test: not has(target, 'asleep')
        reason: Every enemy is asleep
    strikes: 3
    cost: 20
    cooldown: 1
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 0.6 + d6
        type: ranged
        critical: chance(user.critChance)
  sleepDart:
    icon: sleep
    description: Puts an enemy to sleep for three turns, or until it is hurt.
    tags: [ aimed ]
    cost: 15
    cooldown: 3
    hit: chance(user.accuracy - target.evasion)
    effects:
      - { apply: asleep, duration: 3 }
  charge:
    icon: rage
    description: A lighter blow, and a switch to the aggressive style.
    tags: [ aimed, style ]
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 0.7 + d6
        type: physical
        critical: chance(user.critChance)
    after:
      - { style: aggressive }
  brace:
    icon: shield
    description: Recover a fifth of your health, and switch to the defensive style.
    tags: [ style ]
    target: self
    cooldown: 3
    effects:
      - heal: round(user.maxHealth * 0.2)
      - { style: defensive }
  regroup:
    icon: balance
    description: Recover a fifth of your mana, and switch to the balanced style.
    tags: [ style ]
    target: self
    cooldown: 3
    effects:
      - mana: round(user.maxMana * 0.2)
      - { style: balanced }
  drinkPotion:
    icon: potion
    description: Restores 40% of your health, and cures poison.
    target: self
    uses: 1
    effects:
      - heal: round(user.maxHealth * 0.4)
      - { remove: poisoned }
  drinkEther:
    icon: potion
    description: Restores half of your mana.
    target: self
    uses: 1
    effects:
      - mana: round(user.maxMana * 0.5)
  bite:
    icon: claw
    tags: [ aimed ]
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower + d6
        type: physical
        critical: chance(user.critChance)
  dirtyKnife:
    icon: poison
    tags: [ aimed ]
    cooldown: 2
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 0.7 + d6
        type: physical
        critical: chance(user.critChance)
      - { apply: poisoned }
  crush:
    icon: stun
    tags: [ aimed ]
    cooldown: 2
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower * 1.3 + d6
        type: physical
        critical: chance(user.critChance)
      - if: chance(0.5)
        apply: stunned
  hex:
    icon: lightning
    tags: [ aimed, spell ]
    effects:
      - damage: user.attackPower + 2d6
        type: magical
  dragonfire:
    icon: fire
    area: all
    cooldown: 2
    requires:
      - test: game.round > 1
        reason: The fire is still building
    effects:
      - damage: user.attackPower * 0.5 + 3d6
        type: magical
conditions:
  poisoned:
    icon: poison
    description: Takes damage for each stack as its turn begins. Armour does not help.
    duration: 3
    maxStacks: 5
    triggers:
      turnStart:
        - damage: stacks(user, 'poisoned') * (3 + source.level)
          type: poison
          from: source
  stunned:
    icon: stun
    description: Loses its next turn, and is then steady.
    duration: 1
    skipsTurn: true
    immune: [ stunned ]
    triggers:
      ended:
        - { apply: steady }
  steady:
    icon: balance
    description: Cannot be stunned.
    duration: 2
    immune: [ stunned ]
  asleep:
    icon: sleep
    description: Loses its turns, and cannot dodge. Any damage wakes it.
    skipsTurn: true
    triggers:
      damaged:
        - { remove: asleep }
  taunted:
    icon: shout
    description: Can aim only at its challenger, and hits a fifth less hard.
    duration: 2
    multiply: { power: 0.8 }
    requires:
      - test: not is('aimed') or target == source or not alive(source)
        reason: "Taunted: only the challenger will do"
  guarding:
    icon: shield
    description: Has three times the defence.
    duration: 2
    multiply: { defense: 3 }
  hidden:
    icon: smoke
    description: Much harder to hit with a weapon.
    duration: 2
    add: { evasion: 0.4 }
  marked:
    icon: target
    description: Takes a third more damage.
    duration: 3
    takes: { physical: 1.33, magical: 1.33, ranged: 1.33 }
  singed:
    icon: fire
    description: Cannot regenerate.
    duration: 1
  furious:
    icon: rage
    description: Hits a third harder.
    multiply: { power: 1.33 }
styles:
  balanced:
    icon: balance
    description: No edge, and no opening.
    actions: [ charge, brace, regroup ]
  aggressive:
    icon: rage
    description: Deal 30% more damage, and take a fifth more.
    multiply: { power: 1.3 }
    takes: { physical: 1.2, magical: 1.2, ranged: 1.2 }
    actions: [ brace, regroup ]
  defensive:
    icon: shield
    description: Take 30% less damage, and deal a fifth less.
    multiply: { power: 0.8 }
    takes: { physical: 0.7, magical: 0.7, ranged: 0.7 }
    actions: [ charge, regroup ]
gear:
  swordAndShield:
    name: Sword and Shield
    slot: weapon
    icon: sword
    description: +8 defence, but 5% less attack power.
    add: { defense: 8 }
    multiply: { attackPower: 0.95 }
  greataxe:
    slot: weapon
    icon: axe
    description: 35% more attack power, but misses more often.
    add: { accuracy: -0.1 }
    multiply: { attackPower: 1.35 }
  daggers:
    slot: weapon
    icon: dagger
    description: Many more critical hits and +5 speed, but 5% less attack power.
    add: { critChance: 0.25, speed: 5 }
    multiply: { attackPower: 0.95 }
  longbow:
    slot: weapon
    icon: bow
    description: 15% more attack power, but -8 speed.
    add: { speed: -8 }
    multiply: { attackPower: 1.15 }
  emberStaff:
    slot: weapon
    icon: staff
    description: 15% more damage of every kind, but -30 mana.
    add: { maxMana: -30 }
    multiply: { power: 1.15 }
  plate:
    slot: armour
    icon: armour
    description: +10 defence, but -10 speed, and magic hurts a tenth more.
    add: { defense: 10, speed: -10 }
    takes: { magical: 1.1 }
  leathers:
    slot: armour
    icon: leather
    description: Dodges one more blow in ten, but -2 defence.
    add: { evasion: 0.1, defense: -2 }
  wardedRobe:
    slot: armour
    icon: robe
    description: Magic hurts 30% less and +20 mana, but -3 defence.
    add: { maxMana: 20, defense: -3 }
    takes: { magical: 0.7 }
  healingPotion:
    slot: pack
    icon: potion
    description: One draught of health.
    actions: [ drinkPotion ]
  ether:
    slot: pack
    icon: potion
    description: One draught of mana.
    actions: [ drinkEther ]
encounters:
  lesson:
    name: A First Lesson
    description: One warrior, one orc. Stun it, and keep the potion for when you need it.
    icon: orc
    difficulty: easy
    teams:
      heroes:
        - id: rolf
          name: Rolf
          class: warrior
          level: 1
          gear: [ swordAndShield, healingPotion ]
      monsters:
        - { class: orc }
    expect:
      team: heroes
      winRate: [ 0.9, 1 ]
      rounds: [ 5, 11 ]
  wolves:
    name: Wolves at Dusk
    description: The pack goes for whoever bleeds. Keep the mage on her feet.
    icon: forest
    difficulty: easy
    teams:
      heroes:
        - id: rolf
          name: Rolf
          class: warrior
          level: 3
          gear: [ greataxe, healingPotion ]
        - id: mira
          name: Mira
          class: mage
          level: 3
          gear: [ emberStaff ]
      monsters:
        - { class: wolf, count: 4, level: 3 }
    expect:
      team: heroes
      winRate: [ 0.8, 0.95 ]
      rounds: [ 4, 9 ]
  cave:
    name: The Goblin Cave
    description: Knives in the dark, an orc in the way, and a shaman who mends them all.
    icon: cave
    difficulty: fair
    teams:
      heroes:
        - id: rolf
          name: Rolf
          class: warrior
          level: 4
          gear: [ swordAndShield, plate ]
        - id: vex
          name: Vex
          class: rogue
          level: 4
          gear: [ daggers, healingPotion ]
        - id: wren
          name: Wren
          class: archer
          level: 4
          gear: [ longbow, leathers ]
      monsters:
        - { class: goblin, count: 2, level: 5 }
        - { class: orc, level: 6 }
        - { class: shaman, level: 5 }
    expect:
      team: heroes
      winRate: [ 0.72, 0.87 ]
      rounds: [ 5, 12 ]
  crypt:
    name: The Restless Crypt
    description: A stranger who will not give a name leads you down among the dead.
    icon: crypt
    difficulty: fair
    teams:
      heroes:
        - id: rolf
          name: Rolf
          class: warrior
          level: 6
          gear: [ greataxe, plate, healingPotion ]
        - id: stranger
          name: null
          class: mage
          level: 6
          gear: [ emberStaff, wardedRobe, ether ]
        - id: vex
          name: Vex
          class: rogue
          level: 6
          gear: [ daggers, leathers, healingPotion ]
      monsters:
        - { class: skeleton, count: 4, level: 8 }
        - { id: necromancer, class: shaman, level: 9 }
    expect:
      team: heroes
      winRate: [ 0.68, 0.82 ]
      rounds: [ 5, 12 ]
  toll:
    name: The Troll's Toll
    description: Its wounds close as you watch. Only fire keeps them open.
    icon: bridge
    difficulty: hard
    teams:
      heroes:
        - id: mira
          name: Mira
          class: mage
          level: 8
          gear: [ emberStaff, ether ]
        - id: vex
          name: Vex
          class: rogue
          level: 8
          gear: [ daggers, leathers, healingPotion ]
        - id: wren
          name: Wren
          class: archer
          level: 8
          gear: [ longbow, healingPotion ]
          style: aggressive
      monsters:
        - { class: troll, level: 8 }
        - { class: goblin, count: 2, level: 9 }
    expect:
      team: heroes
      winRate: [ 0.55, 0.7 ]
      rounds: [ 5, 12 ]
  dragon:
    name: The Ember Queen
    description: The dragon and her two priests. Bring everything that you have learned.
    icon: dragon
    difficulty: deadly
    teams:
      heroes:
        - id: rolf
          name: Rolf
          class: warrior
          level: 10
          gear: [ swordAndShield, plate, healingPotion ]
          style: defensive
        - id: mira
          name: Mira
          class: mage
          level: 10
          gear: [ emberStaff, wardedRobe, ether ]
        - id: vex
          name: Vex
          class: rogue
          level: 10
          gear: [ daggers, leathers, healingPotion ]
        - id: wren
          name: Wren
          class: archer
          level: 10
          gear: [ longbow, wardedRobe, healingPotion ]
      monsters:
        - id: dragon
          name: Ember Queen
          class: dragon
          level: 10
        - { id: priest, class: shaman, count: 2, level: 10 }
    expect:
      team: heroes
      winRate: [ 0.4, 0.55 ]
      rounds: [ 7, 16 ]
  rescue:
    name: Annalyn's Rescue
    description: A knight and an archer hold her friend. Sneak or strike, but do it before dawn.
    difficulty: hard
    icon: camp
    teams:
      heroes:
        - id: annalyn
          name: Annalyn
          class: rogue
          level: 5
          gear: [ daggers, leathers, healingPotion ]
          conditions: [ night, sneaking ]
        - id: dog
          class: dog
          level: 5
          count: 0
          conditions: [ heeling ]
        - id: prisoner
          class: prisoner
          bystander: true
          conditions: [ captive, asleep ]
      monsters:
        - id: knight
          class: knight
          level: 6
          conditions: [ unaware ]
        - id: archer
          class: sentry
          level: 6
          conditions: [ unaware ]
    actions:
      fastAttack:
        icon: dagger
        description: Hit the knight hard before his armour is on. This raises the alarm.
        tags: [ stealth ]
        requires:
          - test: has(knight, 'asleep')
            reason: The knight is awake, and in his armour
          - test: target == knight
            reason: Only the knight can be caught out of his armour
        effects:
          - damage: user.attackPower * 2 + 2d6
            critical: true
        after:
          - { remove: sneaking }
      spy:
        tags: [ stealth ]
        target: self
        icon: eye
        description: Gain a lasting edge for the fight. A guard who is awake may see you.
        requires:
          - test: not has(knight, 'asleep') or not has(archer, 'asleep') or not has(prisoner, 'asleep')
            reason: Everyone sleeps, and sleepers give nothing away
        effects:
          - { apply: informed }
          - if: (not has(knight, 'asleep') or not has(archer, 'asleep')) and chance(0.1)
            remove: sneaking
      signalPrisoner:
        tags: [ stealth ]
        target: self
        icon: bird
        description: A bird call, which keeps the prisoner awake from now on.
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake, and knows bird calls
          - test: not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would not hear
        effects:
          - { apply: signalled, to: prisoner }
      freePrisoner:
        tags: [ stealth ]
        target: self
        icon: key
        description: Cut the ropes and slip away. This wins.
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake
          - test: alive(dog) or has(knight, 'asleep')
            reason: The knight is awake, and there is no dog to scare him
          - test: alive(dog) or not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would wake with a cry
        effects:
          - { apply: freed, to: prisoner }
    conditions:
      night:
        name: Until Dawn
        icon: moon
        description: When this runs out, the rescue has failed.
        duration: 16
      sneaking:
        icon: eye
        description: The camp does not know that she is here.
        duration: 16
        add: { speed: 100 }
        actions: [ fastAttack, spy, signalPrisoner, freePrisoner ]
        requires:
          - test: is('stealth')
            reason: Not while sneaking
        triggers:
          ended:
            - if: not expired
              then:
                - { remove: asleep, to: knight }
                - { remove: unaware, to: knight }
                - { remove: asleep, to: archer }
                - { remove: unaware, to: archer }
                - { remove: heeling, to: dog }
      heeling:
        name: At Heel
        icon: dog
        description: Keeps still until the alarm.
        skipsTurn: true
      unaware:
        icon: camp
        description: Dozes and wakes, and does not fight until the alarm.
        skipsTurn: true
        triggers:
          turnStart:
            - if: has(user, 'asleep')
              then:
                - if: chance(if(user == knight, 0.3, 0.12))
                  remove: asleep
              else:
                - if: chance(if(user == knight, 0.3, 0.04))
                  apply: asleep
      captive:
        icon: prisoner
        description: Dozes and wakes.
        triggers:
          turnStart:
            - if: has(user, 'asleep')
              then:
                - if: chance(0.3)
                  remove: asleep
              else:
                - if: chance(0.45)
                  apply: asleep
      signalled:
        icon: bird
        description: Heard the bird call, and stays awake.
        immune: [ asleep ]
      informed:
        icon: eye
        description: Knows the guards. Each stack adds a fifth to her damage.
        maxStacks: 3
        multiply:
          power: 1 + 0.2 * stacks(user, 'informed')
      freed:
        icon: key
        description: Out of the ropes.
    strategies:
      patient:
        - { use: freePrisoner }
        - { use: wait }
      cunning:
        - { use: freePrisoner }
        - use: signalPrisoner
          if: not has(prisoner, 'signalled')
        - use: spy
          if: stacks(user, 'informed') < 3 and not has(archer, 'asleep')
        - use: fastAttack
          if: game.round > 5 and (not has(archer, 'asleep') or game.round > 8)
        - use: spy
          if: game.round > 8
        - use: wait
          if: has(user, 'sneaking')
    wins:
      heroes: has(prisoner, 'freed') or not (alive(knight) or alive(archer))
      monsters: not alive(annalyn) or not has(annalyn, 'night')
    expect:
      - team: heroes
        bot: cunning
        winRate: [ 0.6, 0.8 ]
      - team: heroes
        bot: patient
        winRate: [ 0.1, 0.4 ]
  rescue-with-dog:
    name: Annalyn's Rescue, with Her Dog
    description: The knight fears the dog, so only the archer has to sleep. He seldom does.
    difficulty: fair
    icon: camp
    teams:
      heroes:
        - id: annalyn
          name: Annalyn
          class: rogue
          level: 5
          gear: [ daggers, leathers, healingPotion ]
          conditions: [ night, sneaking ]
        - id: dog
          class: dog
          level: 5
          count: 1
          conditions: [ heeling ]
        - id: prisoner
          class: prisoner
          bystander: true
          conditions: [ captive, asleep ]
      monsters:
        - id: knight
          class: knight
          level: 8
          conditions: [ unaware ]
        - id: archer
          class: sentry
          level: 8
          conditions: [ unaware ]
    actions:
      fastAttack:
        icon: dagger
        description: Hit the knight hard before his armour is on. This raises the alarm.
        tags: [ stealth ]
        requires:
          - test: has(knight, 'asleep')
            reason: The knight is awake, and in his armour
          - test: target == knight
            reason: Only the knight can be caught out of his armour
        effects:
          - damage: user.attackPower * 2 + 2d6
            critical: true
        after:
          - { remove: sneaking }
      spy:
        tags: [ stealth ]
        target: self
        icon: eye
        description: Gain a lasting edge for the fight. A guard who is awake may see you.
        requires:
          - test: not has(knight, 'asleep') or not has(archer, 'asleep') or not has(prisoner, 'asleep')
            reason: Everyone sleeps, and sleepers give nothing away
        effects:
          - { apply: informed }
          - if: (not has(knight, 'asleep') or not has(archer, 'asleep')) and chance(0.1)
            remove: sneaking
      signalPrisoner:
        tags: [ stealth ]
        target: self
        icon: bird
        description: A bird call, which keeps the prisoner awake from now on.
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake, and knows bird calls
          - test: not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would not hear
        effects:
          - { apply: signalled, to: prisoner }
      freePrisoner:
        tags: [ stealth ]
        target: self
        icon: key
        description: Cut the ropes and slip away. This wins.
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake
          - test: alive(dog) or has(knight, 'asleep')
            reason: The knight is awake, and there is no dog to scare him
          - test: alive(dog) or not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would wake with a cry
        effects:
          - { apply: freed, to: prisoner }
    conditions:
      night:
        name: Until Dawn
        icon: moon
        description: When this runs out, the rescue has failed.
        duration: 16
      sneaking:
        icon: eye
        description: The camp does not know that she is here.
        duration: 16
        add: { speed: 100 }
        actions: [ fastAttack, spy, signalPrisoner, freePrisoner ]
        requires:
          - test: is('stealth')
            reason: Not while sneaking
        triggers:
          ended:
            - if: not expired
              then:
                - { remove: asleep, to: knight }
                - { remove: unaware, to: knight }
                - { remove: asleep, to: archer }
                - { remove: unaware, to: archer }
                - { remove: heeling, to: dog }
      heeling:
        name: At Heel
        icon: dog
        description: Keeps still until the alarm.
        skipsTurn: true
      unaware:
        icon: camp
        description: Dozes and wakes, and does not fight until the alarm.
        skipsTurn: true
        triggers:
          turnStart:
            - if: has(user, 'asleep')
              then:
                - if: chance(if(user == knight, 0.3, 0.12))
                  remove: asleep
              else:
                - if: chance(if(user == knight, 0.3, 0.04))
                  apply: asleep
      captive:
        icon: prisoner
        description: Dozes and wakes.
        triggers:
          turnStart:
            - if: has(user, 'asleep')
              then:
                - if: chance(0.3)
                  remove: asleep
              else:
                - if: chance(0.45)
                  apply: asleep
      signalled:
        icon: bird
        description: Heard the bird call, and stays awake.
        immune: [ asleep ]
      informed:
        icon: eye
        description: Knows the guards. Each stack adds a fifth to her damage.
        maxStacks: 3
        multiply:
          power: 1 + 0.2 * stacks(user, 'informed')
      freed:
        icon: key
        description: Out of the ropes.
    strategies:
      patient:
        - { use: freePrisoner }
        - { use: wait }
      cunning:
        - { use: freePrisoner }
        - use: signalPrisoner
          if: not has(prisoner, 'signalled')
        - use: spy
          if: stacks(user, 'informed') < 3 and not has(archer, 'asleep')
        - use: fastAttack
          if: game.round > 5 and (not has(archer, 'asleep') or game.round > 8)
        - use: spy
          if: game.round > 8
        - use: wait
          if: has(user, 'sneaking')
    wins:
      heroes: has(prisoner, 'freed') or not (alive(knight) or alive(archer))
      monsters: not alive(annalyn) or not has(annalyn, 'night')
    expect:
      - team: heroes
        bot: cunning
        winRate: [ 0.72, 0.92 ]
      - team: heroes
        bot: patient
        winRate: [ 0.35, 0.52 ]
