# yaml-language-server: $schema=../../rules.schema.json
#
# The quest's fights, in the order of the road. There, the player's party takes the place of
# `heroes`. The heroes here are one party that the road may have by then, so that a fight can be
# studied by itself, as in `turnwright simulate kennels`. All are `hidden`, since players meet them
# on the road.
format: 1
extends: ./enemies.yaml

encounters:
  brambles:
    name: The Brambles
    description: A goblin, with its head in Linnet's basket.
    icon: forest
    backdrop: forest
    difficulty: easy
    hidden: true
    teams:
      heroes:
        - &annalyn { id: annalyn, name: Annalyn, class: rogue, level: 1, gear: [daggers] }
        - &dog { id: dog, name: Burr, class: dog, level: 1, gear: [teeth, fur] }
      monsters:
        - { class: goblin }

  ford:
    name: The Ford
    description: Wolves go for whoever bleeds.
    icon: forest
    backdrop: forest
    difficulty: easy
    hidden: true
    teams:
      heroes: &level2
        - { <<: *annalyn, level: 2 }
        - { <<: *dog, level: 2 }
        - &rolf { id: rolf, name: Rolf, class: warrior, level: 2, gear: [swordAndShield] }
      monsters:
        - { class: wolf, count: 2, level: 2 }

  marsh:
    name: The Marsh
    description: Three goblins, and three dirty knives.
    icon: cave
    backdrop: cave
    difficulty: fair
    hidden: true
    teams:
      heroes: *level2
      monsters:
        - { class: goblin, count: 3, level: 2 }

  ridge:
    name: The Ridge
    description: One orc, who hits hard and can stun.
    icon: orc
    backdrop: hills
    difficulty: fair
    hidden: true
    teams:
      heroes: *level2
      monsters:
        - { class: orc, level: 5 }

  kennels:
    name: The Kennels
    description: The wolves keep coming until their master falls.
    icon: forest
    backdrop: forest
    difficulty: fair
    hidden: true
    teams:
      heroes:
        - { <<: *annalyn, level: 4 }
        - { <<: *dog, level: 4 }
        - { <<: *rolf, level: 4 }
        - &mira { id: mira, name: Mira, class: mage, level: 4, gear: [emberStaff] }
      monsters:
        - { class: houndmaster, level: 8 }
        - { class: wolf, level: 6 }

  # The rescue of ../adventure.yaml, with a shorter night and a whole party waiting in the trees.
  camp:
    name: The Camp
    description: A knight and an archer hold Linnet. Sneak or strike, but do it before dawn.
    icon: camp
    backdrop: camp
    scene: stealth
    difficulty: hard
    hidden: true
    teams:
      heroes:
        - { <<: *annalyn, level: 4 }
        - { <<: *dog, level: 4 }
        - { <<: *rolf, level: 4 }
        - *mira
        # A bystander stays when the party takes its team's place.
        - id: prisoner
          name: Linnet
          class: prisoner
          bystander: true
          conditions: [captive, asleep]
      monsters:
        - { id: knight, class: knight, level: 11, conditions: [unaware] }
        - { id: archer, class: sentry, level: 11, conditions: [unaware] }

    # An encounter's own actions, conditions and strategies can name its members.
    # These four are open exactly when the classic infiltration rules say so.
    actions:
      fastAttack:
        icon: dagger
        description: While the knight sleeps, hit him hard before his armour is on. This raises the alarm.
        tags: [stealth]
        requires:
          - test: has(knight, 'asleep')
            reason: The knight is awake, and in his armour
          - test: target == knight
            reason: Only the knight can be caught out of his armour
        effects:
          - { damage: user.attackPower * 2 + 2d6, critical: true }
        after: [{ remove: sneaking }]
      spy:
        icon: eye
        description: While anyone is awake, gain a lasting edge for the fight. A guard may see you.
        tags: [stealth]
        target: self
        requires:
          - test: not has(knight, 'asleep') or not has(archer, 'asleep') or not has(prisoner, 'asleep')
            reason: Everyone sleeps, and sleepers give nothing away
        effects:
          - apply: informed
          - if: (not has(knight, 'asleep') or not has(archer, 'asleep')) and chance(0.1)
            remove: sneaking
      signalPrisoner:
        icon: bird
        description: While the archer sleeps, a bird call keeps the prisoner from dozing off again.
        tags: [stealth]
        target: self
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake, and knows bird calls
          - test: not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would not hear
        effects: [{ apply: signalled, to: prisoner }]
      freePrisoner:
        icon: key
        description: >-
          While the archer sleeps, cut the ropes and win. With no dog, the knight must sleep too,
          and the prisoner be awake.
        tags: [stealth]
        target: self
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake
          - test: alive(dog) or has(knight, 'asleep')
            reason: The knight is awake, and there is no dog to scare him
          - test: alive(dog) or not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would wake with a cry
        effects: [{ apply: freed, to: prisoner }]

    conditions:
      # Annalyn's conditions are the clock: `sneaking`, then `night` if the alarm is raised, and
      # `exposed` at dawn.
      night:
        name: Cover of Night
        icon: moon
        description: It ends at dawn.
        triggers:
          ended: [{ apply: exposed }]
      exposed:
        name: Exposed by the Dawn
        icon: eye
        description: The rescue has failed.
      sneaking:
        icon: eye
        description: The camp does not know that she is here. It ends at dawn.
        duration: 10
        add: { speed: 100 }
        actions: [fastAttack, spy, signalPrisoner, freePrisoner]
        requires:
          - { test: is('stealth'), reason: Not while sneaking }
        triggers:
          ended:
            - if: expired
              then: [{ apply: exposed }]
              # Whatever removes it early raises the alarm.
              else:
                - { remove: asleep, to: knight }
                - { remove: unaware, to: knight }
                - { remove: asleep, to: archer }
                - { remove: unaware, to: archer }
                - { remove: heeling, to: allies }
                # The night goes on where the sneaking left off.
                - if: game.round < 10
                  then: [{ apply: night, duration: 10 - game.round }]
                  else: [{ apply: exposed }]
      heeling:
        name: In Hiding
        icon: forest
        description: Keeps still until the alarm.
        skipsTurn: true
      # The archer seldom sleeps, so only waiting is a poor plan.
      unaware:
        icon: camp
        description: Dozes and wakes, and does not fight until the alarm.
        skipsTurn: true
        triggers:
          turnStart:
            - if: has(user, 'asleep')
              then: [{ if: 'chance(if(user == knight, 0.3, 0.12))', remove: asleep }]
              else: [{ if: 'chance(if(user == knight, 0.3, 0.04))', apply: asleep }]
      captive:
        icon: prisoner
        description: Dozes and wakes.
        triggers:
          # The party brings none of these conditions, so the one member who stays hands them out.
          battleStart:
            - to: allies
              if: target == annalyn
              then: [{ apply: sneaking }]
              else: [{ apply: heeling }]
          turnStart:
            - if: has(user, 'asleep')
              then: [{ if: chance(0.3), remove: asleep }]
              else: [{ if: chance(0.45), apply: asleep }]
          # A win by force frees her too.
          won:
            - remove: asleep
            - if: not has(user, 'freed')
              apply: freed
            - remove: captive
      signalled:
        icon: bird
        description: Heard the bird call, and stays awake.
        immune: [asleep]
      informed:
        icon: eye
        description: Knows the guards. Each stack adds a fifth to her damage.
        maxStacks: 3
        multiply:
          power: 1 + 0.2 * stacks(user, 'informed')
      freed:
        icon: key
        description: Out of the ropes.
        # Once a fight is over, only a condition that `lasts` can be applied.
        lasts: true

    wins:
      heroes: has(prisoner, 'freed') or not (alive(knight) or alive(archer))
      monsters: not alive(annalyn) or has(annalyn, 'exposed')

    # Two ways to play Annalyn. When no entry fits, she falls back on her class's tactics.
    strategies:
      patient:
        - use: freePrisoner
        - use: wait
      cunning:
        - use: freePrisoner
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

  gate:
    name: The Mine Road Gate
    description: A shieldbearer covers the bowmen. Stun him, or go round him.
    icon: knight
    backdrop: hills
    difficulty: fair
    hidden: true
    teams:
      heroes: &level6
        - { <<: *annalyn, level: 6 }
        - { <<: *dog, level: 6 }
        - { <<: *rolf, level: 6 }
        - { <<: *mira, level: 6 }
        - &wren
          id: wren
          name: Wren
          class: archer
          level: 6
          gear: [longbow, leathers, rowanCharm]
      monsters:
        - { class: shieldbearer, level: 8 }
        - { class: sentry, name: Bowman, count: 3, level: 16 }

  bridge:
    name: The Toll Bridge
    description: Its wounds close as you watch. Only magic keeps them open.
    icon: bridge
    backdrop: bridge
    difficulty: hard
    hidden: true
    teams:
      heroes: *level6
      monsters:
        - { class: troll, level: 8 }

  barrow:
    name: The Barrow
    description: Arrows pass through them, and poison means nothing.
    icon: crypt
    backdrop: crypt
    difficulty: fair
    hidden: true
    teams:
      heroes: &level8
        - { <<: *annalyn, level: 8 }
        - { <<: *dog, level: 8 }
        - { <<: *rolf, level: 8 }
        - { <<: *mira, level: 8 }
        - { <<: *wren, level: 8 }
      monsters:
        - { class: skeleton, count: 5, level: 11 }

  mine:
    name: The Silver Mine
    description: Two overseers, and a shaman who mends them.
    icon: cave
    backdrop: cave
    difficulty: hard
    hidden: true
    teams:
      heroes: *level8
      monsters:
        - { class: orc, name: Overseer, count: 2, level: 13 }
        - { class: shaman, level: 13 }

  counting:
    name: The Counting Room
    description: Steward Corvin raises the dead from behind a shield. Bring him down, and the rest stop.
    icon: crypt
    backdrop: crypt
    difficulty: deadly
    hidden: true
    teams:
      heroes:
        - { <<: *annalyn, level: 10 }
        - { <<: *dog, level: 10 }
        - { <<: *rolf, level: 10 }
        - { <<: *mira, level: 10 }
        - { <<: *wren, level: 10 }
      monsters:
        - { class: shieldbearer, level: 15 }
        - { id: corvin, name: Steward Corvin, class: steward, level: 16 }
    wins:
      heroes: not alive(corvin)
