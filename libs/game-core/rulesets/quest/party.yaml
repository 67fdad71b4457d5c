# yaml-language-server: $schema=../../rules.schema.json
#
# What a long road changes for the heroes: a shared purse, healing between fights, and charms.
# The quest's files each extend the last: this one, enemies.yaml, fights.yaml and ../quest.yaml.
format: 1
extends: ../world/monsters.yaml

tables:
  gear: ./gear.csv

# Only heroes carry anything. A pool whose `max` is 0 is not shown, so no monster has a purse.
stats: { carries: 0 }
statLabels:
  carries: { show: hidden }

pools:
  potions:
    icon: potion
    description: Shared by the party.
    max: 6 * carries
    start: 2
    shared: true
  gold:
    icon: coins
    description: Shared by the party.
    max: 999 * carries
    start: 10
    shared: true

actions:
  potion:
    icon: potion
    description: Restores half of an ally's health, and cures poison.
    target: ally
    spends: { potions: 1 }
    betweenFights: true
    requires: &someoneHurt
      - { test: target.health < target.maxHealth, reason: Nobody is hurt }
    effects:
      - heal: round(target.maxHealth / 2)
      - remove: poisoned
  # Mappings merge, so the rest of the mage's spell stays as it is.
  heal:
    betweenFights: true
    requires: *someoneHurt

conditions:
  # The party may have two rogues, and the second should add something.
  poisoned:
    description: Each poisoner's dose does its own damage as the bearer's turn begins. Armour does not help.
    copies: perSource
    triggers:
      turnStart:
        - damage: stacks(user, 'poisoned', source) * (3 + source.level)
          type: poison
          from: source

# A list replaces the one that it extends, so `actions` and `tactics` are given whole.
classes:
  warrior:
    stats: { carries: 1 }
    actions:
      [attack, shieldBash, { action: cleave, level: 3 }, { action: challenge, level: 5 }, potion]
    tactics:
      # Between fights there are no enemies, and the party tops up sooner.
      - &drink
        use: potion
        if: target.health < target.maxHealth * if(count(enemies) == 0, 0.55, 0.3)
        pick: -target.health
      # A style stays on from fight to fight, so the aggressive one pays from the start.
      - &charge
        use: charge
        if: user.health > user.maxHealth * 0.7
        # Whoever calls for help or mends the others goes first, and then the weakest.
        pick: &leader >-
          -target.health - if(has(target, 'asleep'), 1000, 0) + if(has(target, 'leader'), 900, 0)
      - use: challenge
        if: user.health > user.maxHealth * 0.6 and not has(user, 'guarding')
      - { use: brace, if: user.health < user.maxHealth * 0.3 }
      - { use: cleave, if: count(enemies) > 1 }
      - use: shieldBash
        if: not has(target, 'stunned') and not has(target, 'steady') and not has(target, 'asleep')
        pick: target.attackPower
      - { use: attack, pick: *leader }

  mage:
    stats: { carries: 1 }
    actions: [attack, fireball, heal, { action: revive, level: 5 }, potion]
    tactics:
      - { use: revive, pick: target.attackPower }
      - { use: heal, if: target.health < target.maxHealth * 0.4, pick: -target.health }
      - *drink
      - *charge
      - { use: fireball, pick: *leader }
      - use: drinkEther
      - use: regroup
      - { use: attack, pick: *leader }

  rogue:
    stats: { carries: 1 }
    actions:
      [attack, venomBlade, { action: backstab, level: 3 }, { action: smokeBomb, level: 5 }, potion]
    tactics:
      - *drink
      - *charge
      - use: smokeBomb
      - { use: backstab, pick: *leader }
      - use: venomBlade
        if: >-
          target.health > user.attackPower * 4 and stacks(target, 'poisoned', user) < 4
          and not (has(target, 'skeleton') or has(target, 'asleep'))
        pick: target.health
      - { use: attack, pick: *leader }

  archer:
    stats: { carries: 1 }
    actions:
      [shoot, markPrey, { action: volley, level: 3 }, { action: sleepDart, level: 4 }, potion]
    tactics:
      - *drink
      - *charge
      - use: sleepDart
        if: >-
          target.health == target.maxHealth and target.maxHealth < user.maxHealth * 3
          and target.attackPower > user.attackPower * 0.65
        pick: target.attackPower
      - use: markPrey
        if: >-
          target.health > user.attackPower * 3
          and not has(target, 'marked') and not has(target, 'asleep')
        pick: *leader
      - use: volley
      - { use: shoot, pick: *leader }

  # He comes for the whole road, so he is weaker than the dog of one night's rescue.
  dog:
    stats:
      maxHealth: round(34 * (0.8 + 0.2 * level))
      attackPower: round(7 * (0.8 + 0.2 * level))
