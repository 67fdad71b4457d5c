# yaml-language-server: $schema=../../rules.schema.json
#
# The rescue. Annalyn has six rounds, five knots to undo, and a watch whose suspicion grows.
# The guards never both wake, so she always has a choice between the quick way and the quiet one.
# There is not time both to learn the secret and to leave in silence, unless she is lucky.
format: 1
extends: ./enemies.yaml

encounters:
  camp:
    name: The Camp
    description: >-
      Undo five knots before dawn, or strike. At five Suspicion the camp wakes. It falls by one
      in each round that both guards sleep.
    icon: camp
    backdrop: camp
    scene: stealth
    difficulty: fair
    hidden: true
    teams:
      heroes:
        - { id: annalyn, name: Annalyn, class: rogue, level: 4, gear: [daggers] }
        - { id: dog, name: Burr, class: dog, level: 4, gear: [teeth, fur] }
        - { id: rolf, name: Rolf, class: warrior, level: 4, gear: [swordAndShield] }
        - { id: mira, name: Mira, class: mage, level: 4, gear: [emberStaff] }
        # A bystander stays when the party takes its team's place.
        - id: prisoner
          name: Linnet
          class: prisoner
          bystander: true
          conditions: [captive, { condition: knots, stacks: 5 }]
      monsters:
        - { id: knight, class: knight, level: 14, conditions: [unaware] }
        - { id: archer, class: sentry, level: 16, conditions: [unaware, asleep] }

    events:
      - at: battleStart
        effects:
          - to: heroes
            if: user == annalyn
            then: [{ apply: sneaking }]
            else: [{ apply: heeling }]
      # The watch changes each round. Whoever was awake sleeps, and both do in the last.
      - at: roundStart
        if: game.round > 1 and has(annalyn, 'sneaking')
        effects:
          - { to: prisoner, remove: asleep }
          - if: game.round < 6 and has(knight, 'asleep') and chance(0.5)
            then:
              - { to: archer, if: "not has(user, 'asleep')", apply: asleep }
              - { to: knight, remove: asleep }
            else:
              - { to: knight, if: "not has(user, 'asleep')", apply: asleep }
              - if: game.round < 6 and has(archer, 'asleep') and chance(0.5)
                then:
                  - { to: archer, remove: asleep }
                  - { to: prisoner, if: "not has(user, 'signalled')", apply: asleep }
                else:
                  - { to: archer, if: "not has(user, 'asleep')", apply: asleep }
                  - { to: archer, remove: suspicion, stacks: 1 }

    # An encounter's own actions, conditions and strategies can name its members.
    # These four are open exactly when the classic infiltration rules say so.
    actions:
      fastAttack:
        icon: dagger
        description: >-
          Hit the sleeping knight hard, and fight. His armour and purse are yours if you win, but
          word will reach the mine.
        tags: [stealth]
        requires:
          - test: has(knight, 'asleep')
            reason: The knight is awake, and in his armour
          - test: target == knight
            reason: Only the knight can be caught out of his armour
        effects:
          - { damage: user.attackPower * 3 + 2d6, critical: true }
        after: [{ remove: sneaking }]
      spy:
        icon: eye
        description: >-
          Listen, and deal more damage tonight. The third time, learn the Steward's secret.
          Suspicion +1.
        tags: [stealth]
        target: self
        requires:
          - test: not has(knight, 'asleep') or not has(archer, 'asleep') or not has(prisoner, 'asleep')
            reason: Everyone sleeps, and sleepers give nothing away
        effects:
          - apply: informed
          - if: stacks(user, 'informed') == 3 and not story.knowsTheBell
            then:
              - say: The Steward wakes the dead with a bell, it seems. It hangs by one old rope, right over his desk.
              - remember: { knowsTheBell: true }
          - { apply: suspicion, to: archer }
        after: &heard [{ if: "stacks(archer, 'suspicion') >= 5", remove: sneaking }]
      signalPrisoner:
        icon: bird
        description: A bird call, and Linnet works one knot loose without a sound. She cannot reach the last.
        tags: [stealth]
        target: self
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake, and knows bird calls
          - test: not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would not hear
        effects:
          - { if: "not has(prisoner, 'signalled')", apply: signalled, to: prisoner }
          - { if: "stacks(prisoner, 'knots') > 1", remove: knots, stacks: 1, to: prisoner }
      freePrisoner:
        icon: key
        description: Suspicion +2 if the knight sleeps, and +3 if he does not. Cuts two knots, unless that wakes the camp.
        tags: [stealth]
        target: self
        requires:
          - test: has(archer, 'asleep')
            reason: The archer is awake
          - test: alive(dog) or has(knight, 'asleep')
            reason: The knight is awake, and there is no dog to scare him
          - test: alive(dog) or not has(prisoner, 'asleep')
            reason: The prisoner is asleep, and would wake with a cry
        effects:
          - { apply: suspicion, stacks: "if(has(knight, 'asleep'), 2, 3)", to: archer }
          - if: stacks(archer, 'suspicion') < 5
            then:
              - { remove: knots, stacks: 2, to: prisoner }
              - { if: "not has(prisoner, 'knots')", apply: freed, to: prisoner }
        after: *heard

    conditions:
      sneaking:
        icon: eye
        description: The camp does not know that she is here. It ends at dawn.
        duration: 6
        add: { speed: 100 }
        actions: [fastAttack, spy, signalPrisoner, freePrisoner]
        requires:
          - { test: is('stealth'), reason: Not while sneaking }
        triggers:
          ended:
            - if: expired
              then: [{ apply: exposed }]
            - if: not expired and not has(prisoner, 'freed')
              then:
                - say: A shout goes up, and the camp is awake. The others come out of the trees.
                - remember: { raisedTheAlarm: true }
                - { remove: asleep, to: enemies }
                - { remove: unaware, to: enemies }
                - { remove: suspicion, to: archer }
                - { remove: heeling, to: allies }
                - { apply: night, duration: 6 - game.round }
      night:
        name: Cover of Night
        icon: moon
        description: Harder to hit until dawn.
        add: { evasion: 0.25 }
      exposed:
        name: Exposed by the Dawn
        icon: eye
        description: The rescue has failed.
      heeling:
        name: In Hiding
        icon: forest
        description: Keeps still until the alarm.
        skipsTurn: true
      unaware:
        icon: camp
        description: Dozes and wakes, and does not fight until the alarm.
        skipsTurn: true
      suspicion:
        icon: warning
        description: At five stacks, the camp wakes.
        maxStacks: 5
      captive:
        icon: prisoner
        description: Tied to a cartwheel.
        triggers:
          # A win by force frees her too.
          won:
            - remove: asleep
            - remove: knots
            - if: not has(user, 'freed')
              apply: freed
            - remove: captive
      knots:
        icon: knot
        description: One for each knot that still holds.
        maxStacks: 5
      signalled:
        icon: bird
        description: Heard the bird call, and stays awake.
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

    # The quiet way. When no entry fits, Annalyn falls back on her class's tactics.
    strategies:
      cunning:
        - { use: fastAttack, if: "game.round == 6 and stacks(prisoner, 'knots') > 2" }
        - use: freePrisoner
          if: stacks(prisoner, 'knots') <= 2 and stacks(archer, 'suspicion') <= 1
        - { use: signalPrisoner, if: "stacks(prisoner, 'knots') > 2" }
        - { use: spy, if: "stacks(archer, 'suspicion') < 2 and stacks(user, 'informed') < 3" }
        - { use: freePrisoner, if: game.round == 6 }
        - { use: wait, if: "has(user, 'sneaking')" }

    wins:
      heroes: has(prisoner, 'freed') or not (alive(knight) or alive(archer))
      monsters: has(annalyn, 'exposed')
