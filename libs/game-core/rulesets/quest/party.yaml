# yaml-language-server: $schema=../../rules.schema.json
#
# What a long road changes for the heroes: a purse, a bag, a bench, and what the story remembers.
format: 1
extends: ./talents.yaml

tables:
  gear: ./gear.csv

turns: { active: 4 }

# Only heroes carry anything. A pool whose `max` is 0 is not shown, so no monster has a purse.
stats: { carries: 0 }
statLabels:
  carries: { show: hidden }

pools:
  gold:
    icon: coins
    description: Shared by the party.
    max: 999 * carries
    start: 10
    shared: true

variables:
  raisedTheAlarm: false
  knowsTheBell: false
  trollIsFriend: false
  sparedTheDead: false
  paidTheGuard: false

items:
  potions:
    name: Potion
    icon: potion
    description: Restores half of a friend's health, and cures poison.
    price: 16
    max: 6
    target: ally
    betweenFights: true
    requires: &someoneHurt
      - { test: target.health < target.maxHealth, reason: Nobody is hurt }
    effects:
      - heal: round(target.maxHealth / 2)
      - remove: poisoned
  smellingSalts:
    icon: revive
    description: A fallen friend gets up with a third of their health, unless a reserve has taken their place.
    price: 30
    max: 2
    target: fallenAlly
    effects: [{ revive: round(target.maxHealth / 3) }]
  firePot:
    icon: fire
    description: Hurts every enemy. Anyone can throw it.
    price: 30
    max: 3
    area: all
    effects: [{ damage: 15 + 4 * user.level, type: magical }]
  trinket: { icon: gem-pendant, price: 12, description: Stolen more than once. Shops buy it. }
  pelt: { icon: animal-hide, price: 16, description: Still damp. Shops buy it. }
  silverOre: { icon: ore, price: 50, description: Very cold. Shops buy it. }

actions:
  heal:
    betweenFights: true
    requires: *someoneHurt
  sling:
    icon: sling
    description: A plain stone.
    tags: [aimed]
    hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects: [{ damage: user.attackPower + d6, critical: chance(user.critChance) }]
  berries:
    icon: berries-bowl
    description: A friend recovers health now, and for three turns.
    target: ally
    cost: 15
    cooldown: 1
    effects: [{ heal: round(user.intelligence) }, { apply: fed }]
  swap:
    icon: versus
    description: Change places with a friend in reserve, who acts from the next round.
    target: reserve
    effects: [{ swap: true }]
  run:
    icon: run
    description: The whole party flees. It works one time in seven, and more often with every round.
    target: self
    hit: chance(0.15 * game.round)
    effects: [{ flee: team }]

conditions:
  # An encounter gives this where the road goes on after a flight.
  wayOut:
    icon: run
    description: Has seen a way out, and may Run.
    actions: [run]

# Styles wait for level 2, where the ford explains them.
styles:
  balanced:
    actions:
      [{ action: charge, level: 2 }, { action: brace, level: 2 }, { action: regroup, level: 2 }]

# A list replaces the one that it extends, so `actions` and `tactics` are given whole.
classes:
  warrior:
    <<: &hero { talentPoints: floor(level / 2), stats: { carries: 1 } }
    talents: [thickHide, bodyguard, shieldWall, heavyHand, secondWind, timber]
    actions:
      - attack
      - shieldBash
      - { action: cleave, level: 3 }
      - { action: challenge, level: 5 }
      - &swap { action: swap, level: 6 }
    tactics:
      - &run { use: run, if: "count(enemies, has(each, 'restless')) > 0" }
      - &salts { use: smellingSalts }
      # Between fights there are no enemies, and the party tops up sooner.
      - &drink
        use: potions
        if: target.health < target.maxHealth * if(count(enemies) == 0, 0.5, 0.3)
        pick: -target.health
      - &giveWay
        use: swap
        if: user.health < user.maxHealth / 10 and target.health > target.maxHealth / 2
      - &interrupt
        use: shieldBash
        if: has(target, 'counting') and not has(target, 'steady')
      - &throw { use: firePot, if: count(enemies) >= 3 and user.level >= 8 }
      # A style stays on from fight to fight, so the aggressive one pays from the start.
      - &charge
        use: charge
        if: user.health > user.maxHealth * 0.7
        # Whoever calls for help or mends the others goes first, and then the weakest.
        pick: &leader >-
          -target.health - if(has(target, 'asleep'), 1000, 0) + if(has(target, 'leader'), 2000, 0)
      - use: shieldWall
      - { use: timber, pick: *leader }
      - use: challenge
        if: user.health > user.maxHealth * 0.6 and not has(user, 'guarding')
      - { use: brace, if: user.health < user.maxHealth * 0.3 }
      - { use: cleave, if: count(enemies) > 1 }
      - use: shieldBash
        if: &stunnable not (has(target, 'stunned') or has(target, 'steady') or has(target, 'asleep'))
        pick: target.attackPower
      - { use: attack, pick: *leader }

  mage:
    <<: *hero
    talents: [kindling, embers, wildfire, deepWell, barkskin, greenRain]
    actions: [attack, fireball, heal, { action: revive, level: 5 }, *swap]
    tactics:
      - *run
      - { use: barkskin, pick: -target.health }
      - { use: revive, pick: target.attackPower }
      - { use: greenRain, if: &allHurt 'count(allies, each.health < each.maxHealth * 0.6) >= 2' }
      - { use: heal, if: target.health < target.maxHealth * 0.4, pick: -target.health }
      - *drink
      - *giveWay
      - *charge
      - { use: wildfire, if: count(enemies) > 1 }
      - { use: fireball, pick: *leader }
      - use: drinkEther
      - use: regroup
      - { use: attack, pick: *leader }

  rogue:
    <<: *hero
    talents: [bitterLeaf, spores, rupture, keenEdge, riposte, flurry]
    actions:
      [attack, venomBlade, { action: backstab, level: 3 }, { action: smokeBomb, level: 5 }, *swap]
    tactics:
      - *run
      - *salts
      - *drink
      - *giveWay
      - *throw
      - *charge
      - { use: rupture, if: "stacks(target, 'poisoned') >= 2", pick: *leader }
      - { use: flurry, pick: *leader }
      - { use: spores, if: "count(enemies, not has(each, 'undead')) > 1" }
      - { use: smokeBomb, if: count(enemies) > 2 }
      - { use: backstab, pick: *leader }
      - use: venomBlade
        if: >-
          target.health > user.attackPower * 4 and stacks(target, 'poisoned', user) < 4
          and not (has(target, 'undead') or has(target, 'asleep'))
        pick: target.health
      - { use: attack, pick: *leader }

  archer:
    <<: *hero
    talents: [steadyAim, pinningShot, heartShot, lightFoot, barbs, hail]
    actions: [shoot, markPrey, { action: volley, level: 3 }, { action: sleepDart, level: 4 }, *swap]
    tactics:
      - *run
      - *salts
      - *drink
      - *giveWay
      - { <<: *interrupt, use: pinningShot }
      - *charge
      - { use: hail, if: count(enemies) > 1 }
      - use: sleepDart
        if: count(enemies) == 2 and target.health == target.maxHealth and target.maxHealth < user.maxHealth / 2
        pick: target.attackPower
      - { use: heartShot, if: "has(target, 'marked')" }
      - use: markPrey
        if: >-
          target.health > user.attackPower * 3
          and not has(target, 'marked') and not has(target, 'asleep')
        pick: *leader
      - { use: pinningShot, if: *stunnable, pick: target.attackPower }
      - use: volley
      - { use: shoot, pick: *leader }

  # He comes for the whole road, so he has numbers of his own.
  dog:
    <<: *hero
    stats:
      maxHealth: round(56 * (0.8 + 0.2 * level))
      attackPower: round(11 * (0.8 + 0.2 * level))
    talents: [strongJaws, worry, takedown, thickCoat, bark, goodDog]
    actions: [bite, *swap]
    tactics:
      - *run
      - use: wetNose
      - *drink
      - *giveWay
      - *throw
      - use: bark
      - { use: takedown, if: *stunnable, pick: target.attackPower }
      - { use: worry, pick: *leader }
      - { use: bite, pick: *leader }

  forager:
    <<: *hero
    icon: basket
    description: Knows what can be eaten, and what can be thrown.
    stats:
      carries: 1
      maxMana: 60 + 5 * level
      intelligence: 10 + 2 * level
      attackPower: 14 + 3 * level
    style: balanced
    talents: [fullBasket, brambleTea, harvest, goodArm, puffball, hornets]
    actions: [sling, berries, *swap]
    tactics:
      - *run
      - { use: brambleTea, if: target.mana < target.maxMana / 2, pick: target.maxMana }
      - *salts
      - { use: harvest, if: *allHurt }
      - { use: berries, if: target.health < target.maxHealth / 2, pick: -target.health }
      - *drink
      - *giveWay
      - *throw
      - use: hornets
      - { use: puffball, if: count(enemies) > 2 }
      - { use: sling, pick: *leader }
