# yaml-language-server: $schema=../rules.schema.json
#
# The built-in `adventure`: single fights, from the easiest to the hardest, and then a rescue.
# Its classes, actions and gear are in world/. Test every `expect` with: turnwright check adventure
format: 1
extends: ./world/monsters.yaml
translations: { it: ./it/adventure.yaml }
name: Adventure
description: Four heroes, a road full of monsters, and a friend to rescue before dawn.

encounters:
  lesson:
    name: A First Lesson
    description: One warrior, one orc. Stun it, and keep the potion for when you need it.
    icon: orc
    backdrop: hills
    difficulty: easy
    teams:
      # Each hero is written once. Later fights merge that in with `<<`, and change what differs.
      heroes:
        - &rolf
          id: rolf
          name: Rolf
          class: warrior
          level: 1
          gear: [swordAndShield, healingPotion]
      monsters:
        - { class: orc }
    expect: { team: heroes, winRate: [0.9, 1], rounds: [5, 11] }

  wolves:
    name: Wolves at Dusk
    description: The pack goes for whoever bleeds. Keep the mage on her feet.
    icon: forest
    backdrop: forest
    difficulty: easy
    teams:
      heroes:
        - { <<: *rolf, level: 3, gear: [greataxe, healingPotion] }
        - &mira { id: mira, name: Mira, class: mage, level: 3, gear: [emberStaff] }
      monsters:
        - { class: wolf, count: 4, level: 3 }
    expect: { team: heroes, winRate: [0.8, 0.95], rounds: [4, 9] }

  cave:
    name: The Goblin Cave
    description: Knives in the dark, an orc in the way, and a shaman who mends them all.
    icon: cave
    backdrop: cave
    difficulty: fair
    teams:
      heroes:
        - { <<: *rolf, level: 4, gear: [swordAndShield, plate] }
        - &vex { id: vex, name: Vex, class: rogue, level: 4, gear: [daggers, healingPotion] }
        - &wren { id: wren, name: Wren, class: archer, level: 4, gear: [longbow, leathers] }
      monsters:
        - { class: goblin, count: 2, level: 5 }
        - { class: orc, level: 6 }
        - { class: shaman, level: 5 }
    expect: { team: heroes, winRate: [0.72, 0.87], rounds: [5, 12] }

  crypt:
    name: The Restless Crypt
    description: A stranger who will not give a name leads you down among the dead.
    icon: crypt
    backdrop: crypt
    difficulty: fair
    teams:
      heroes:
        - { <<: *rolf, level: 6, gear: [greataxe, plate, healingPotion] }
        # With no name, she is shown as Mighty Magician.
        - { id: stranger, name: null, class: mage, level: 6, gear: [emberStaff, wardedRobe, ether] }
        - { <<: *vex, level: 6, gear: [daggers, leathers, healingPotion] }
      monsters:
        - { class: skeleton, count: 4, level: 8 }
        - { id: necromancer, class: shaman, level: 9 }
    expect: { team: heroes, winRate: [0.68, 0.82], rounds: [5, 12] }

  toll:
    name: The Troll's Toll
    description: Its wounds close as you watch. Only fire keeps them open.
    icon: bridge
    backdrop: bridge
    difficulty: hard
    teams:
      heroes:
        - { <<: *mira, level: 8, gear: [emberStaff, ether] }
        - { <<: *vex, level: 8, gear: [daggers, leathers, healingPotion] }
        - { <<: *wren, level: 8, gear: [longbow, healingPotion], style: aggressive }
      monsters:
        - { class: troll, level: 8 }
        - { class: goblin, count: 2, level: 9 }
    expect: { team: heroes, winRate: [0.55, 0.7], rounds: [5, 12] }

  dragon:
    name: The Ember Queen
    description: The dragon and her two priests. Bring everything that you have learned.
    icon: dragon
    backdrop: lair
    difficulty: deadly
    teams:
      heroes:
        - { <<: *rolf, level: 10, gear: [swordAndShield, plate, healingPotion], style: defensive }
        - { <<: *mira, level: 10, gear: [emberStaff, wardedRobe, ether] }
        - { <<: *vex, level: 10, gear: [daggers, leathers, healingPotion] }
        - { <<: *wren, level: 10, gear: [longbow, wardedRobe, healingPotion] }
      monsters:
        - { id: dragon, name: Ember Queen, class: dragon, level: 10 }
        - { id: priest, class: shaman, count: 2, level: 10 }
    expect: { team: heroes, winRate: [0.4, 0.55], rounds: [7, 16] }

  # Stealth is no mechanic of the engine's. It is all conditions, and actions that test them.
  rescue: &rescue
    name: Annalyn's Rescue
    description: A knight and an archer hold her friend. Sneak or strike, but do it before dawn.
    icon: camp
    backdrop: camp
    scene: stealth
    difficulty: hard
    teams:
      heroes:
        - &annalyn
          id: annalyn
          name: Annalyn
          class: rogue
          level: 5
          gear: [daggers, leathers, healingPotion]
          conditions: [sneaking]
        # With a count of 0 he stays at home, and formulas can still ask `alive(dog)`.
        - &dog { id: dog, class: dog, level: 5, count: 0, conditions: [heeling] }
        - &prisoner {
            id: prisoner,
            class: prisoner,
            bystander: true,
            conditions: [captive, asleep],
          }
      monsters:
        - &knight { id: knight, class: knight, level: 6, conditions: [unaware] }
        - &archer { id: archer, class: sentry, level: 6, conditions: [unaware] }
    expect:
      - { team: heroes, bot: cunning, winRate: [0.6, 0.8] }
      - { team: heroes, bot: patient, winRate: [0.1, 0.4] }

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
        duration: 16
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
                - { remove: heeling, to: dog }
                # The night goes on where the sneaking left off.
                - if: game.round < 16
                  then: [{ apply: night, duration: 16 - game.round }]
                  else: [{ apply: exposed }]
      heeling:
        name: At Heel
        icon: dog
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

  # The same night. The dog makes sneaking easier, so the guards are tougher.
  rescue-with-dog:
    <<: *rescue
    name: Annalyn's Rescue, with Her Dog
    description: Free her friend before dawn. The knight fears the dog, but the archer seldom sleeps.
    difficulty: fair
    teams:
      heroes: [*annalyn, { <<: *dog, count: 1 }, *prisoner]
      monsters: [{ <<: *knight, level: 8 }, { <<: *archer, level: 8 }]
    expect:
      - { team: heroes, bot: cunning, winRate: [0.72, 0.92] }
      - { team: heroes, bot: patient, winRate: [0.35, 0.52] }
