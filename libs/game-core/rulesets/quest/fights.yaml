# yaml-language-server: $schema=../../rules.schema.json
#
# The quest's fights, in the order of the road, but for the camp. There, the player's party takes the place of
# `heroes`. The heroes here are one party that the road may have by then, so that a fight can be
# studied by itself, as in `turnwright simulate kennels`. All are `hidden`, since players meet them
# on the road.
format: 1
extends: ./camp.yaml

encounters:
  brambles:
    name: The Brambles
    description: A goblin, with its head in Linnet's basket.
    icon: forest
    backdrop: thicket
    difficulty: easy
    hidden: true
    teams:
      heroes:
        - &annalyn { id: annalyn, name: Annalyn, class: rogue, level: 1, gear: [daggers] }
        - &dog { id: dog, name: Burr, class: dog, level: 1, gear: [teeth, fur] }
      monsters:
        - { class: goblin }
    events:
      - at: battleStart
        effects:
          - {
              to: annalyn,
              say: 'Venom first. It costs mana, but it bites again on each of his turns.',
            }

  ford:
    name: The Ford
    description: >-
      Charge strikes and turns a hero aggressive, to deal more and take more. Brace heals and turns
      one defensive. A style lasts until it is changed.
    icon: wolf
    backdrop: river
    difficulty: easy
    hidden: true
    teams:
      heroes: &level2
        - { <<: *annalyn, level: 2 }
        - { <<: *dog, level: 2 }
        - &rolf { id: rolf, name: Rolf, class: warrior, level: 2, gear: [swordAndShield] }
      monsters:
        - { class: wolf, count: 2, level: 2 }
    events:
      - at: turnEnd
        if: annalyn.health < annalyn.maxHealth * 0.8
        once: true
        effects:
          - {
              to: annalyn,
              say: They go for whoever bleeds. There are potions in the bag if it gets worse.,
            }

  marsh:
    name: The Marsh
    description: Three goblins, and three dirty knives. The party may Run, and leave the herbs.
    icon: goblin
    backdrop: marsh
    difficulty: easy
    hidden: true
    teams:
      heroes: *level2
      monsters:
        - { class: goblin, count: 3, level: 2 }
    events: &wayOut
      - { at: battleStart, effects: [{ apply: wayOut, to: heroes }] }

  ridge:
    name: The Ridge
    description: One orc, whose blows can stun, which costs a turn. The party may Run, and leave the gold.
    icon: orc
    backdrop: mountains
    difficulty: easy
    hidden: true
    teams:
      heroes: *level2
      monsters:
        - { class: orc, level: 4 }
    events: *wayOut

  kennels:
    name: The Kennels
    description: Their master can whistle up three more wolves, unless he falls first. When he is hurt, he turns furious.
    icon: wolf
    backdrop: farm
    difficulty: easy
    hidden: true
    teams:
      heroes:
        - { <<: *annalyn, level: 4 }
        - { <<: *dog, level: 4 }
        - { <<: *rolf, level: 4 }
        - &mira { id: mira, name: Mira, class: mage, level: 4, gear: [emberStaff] }
      monsters:
        - { id: houndmaster, class: houndmaster, level: 9 }
        - { class: wolf, level: 5 }
    events:
      - at: turnEnd
        if: houndmaster.health < houndmaster.maxHealth / 2
        once: true
        effects:
          - { to: houndmaster, say: Must I do all the biting myself? }
          - { to: houndmaster, apply: furious }

  gate:
    name: The Mine Road Gate
    description: >-
      A shieldbearer covers the bowmen: go round him, or stun him, which costs him a turn. Four of the party fight. The rest
      wait in reserve, and come on by a Swap or when someone falls.
    icon: knight
    backdrop: gate
    difficulty: easy
    hidden: true
    teams:
      heroes: &level6
        - { <<: *annalyn, level: 6 }
        - { <<: *dog, level: 6 }
        - { <<: *rolf, level: 6 }
        - { <<: *mira, level: 6 }
        - &wren { id: wren, name: Wren, class: archer, level: 6, gear: [longbow, leathers] }
        - &linnet { id: linnet, name: Linnet, class: forager, level: 6 }
      monsters:
        - { class: shieldbearer, level: 9 }
        - { class: sentry, name: Bowman, count: 3, level: 16 }
        - { id: rider, name: Rider, class: knight, level: 10, arrives: later }
    events:
      - at: roundStart
        if: story.raisedTheAlarm and game.round == 2
        effects:
          - enter: rider
          - { to: rider, say: That is her! The one from the camp! }

  bridge:
    name: The Toll Bridge
    description: Its wounds close as you watch, and only magic keeps them open. To lose here is not the end.
    icon: troll
    backdrop: bridge
    difficulty: hard
    hidden: true
    teams:
      heroes: *level6
      monsters:
        - { class: troll, level: 11 }

  barrow:
    name: The Barrow
    description: There are too many, they get up again, and the far door is open. Run.
    icon: crypt
    backdrop: crypt
    difficulty: hard
    hidden: true
    teams:
      heroes: &level8
        - { <<: *annalyn, level: 8 }
        - { <<: *dog, level: 8 }
        - { <<: *rolf, level: 8 }
        - { <<: *mira, level: 8 }
        - { <<: *wren, level: 8 }
        - { <<: *linnet, level: 8 }
      monsters:
        - { class: restless, count: 7, level: 15 }
    events: *wayOut

  mine:
    name: The Silver Mine
    description: Two overseers, and a shaman who mends them.
    icon: mining
    backdrop: mine
    difficulty: hard
    hidden: true
    teams:
      heroes: *level8
      monsters:
        - { class: orc, name: Overseer, count: 2, level: 24 }
        - { class: shaman, level: 24 }

  # Each of his three phases remembers something that the party did.
  counting:
    name: The Counting Room
    description: Steward Corvin keeps the dead at work, and has more than one way to be paid. Bring him down, and the rest stop.
    icon: abacus
    backdrop: hall
    difficulty: deadly
    hidden: true
    teams:
      heroes:
        - { <<: *annalyn, level: 10 }
        - { <<: *dog, level: 10 }
        - { <<: *rolf, level: 10 }
        - { <<: *mira, level: 10 }
        - { <<: *wren, level: 10 }
        - { <<: *linnet, level: 10 }
        - { id: troll, class: troll, level: 5, arrives: later }
      monsters:
        - { id: guard, name: Guard, class: shieldbearer, level: 12 }
        - { id: corvin, name: Steward Corvin, class: steward, level: 18 }
    conditions:
      unready:
        icon: abacus
        description: Did not expect anyone so soon. Deals less, and has less health.
        multiply: { power: 0.6, maxHealth: 0.8 }
    events:
      # A party that was saved past the smith by release 1.1 has no Linnet, and may have missed the stores.
      - at: battleStart
        if: not alive(linnet)
        effects: [{ to: corvin, apply: unready }]
      - at: roundStart
        if: story.paidTheGuard and game.round == 2
        effects:
          - { to: guard, say: That is my shift done. }
          - { to: guard, flee: user }
      - at: turnEnd
        if: corvin.health < corvin.maxHealth * 0.7
        once: true
        effects:
          - { to: corvin, say: 'Night shift! Up, all of you!' }
          - { say: 'He rings the bell over his desk, and the dead answer it.' }
          - { to: corvin, summon: skeleton, level: 12 }
          - if: story.sparedTheDead
            then: [{ say: He rings again. The dead of the barrow do not come. }]
            else: [{ to: corvin, summon: skeleton, level: 12, count: 2 }]
          - if: story.knowsTheBell
            then:
              - { say: The party knows which rope to cut. The bell comes down on him. }
              - { to: corvin, damage: user.maxHealth / 12 }
      - at: turnEnd
        if: corvin.health < corvin.maxHealth * 0.4
        once: true
        effects:
          - { to: corvin, say: Then I shall close the books myself. }
          - { say: He drinks from the crucible. The silver shows through his skin. }
          - { to: corvin, become: lich }
          - if: story.trollIsFriend
            then:
              - enter: troll
              - { to: troll, say: Counted again. You paid too much. Brought the change. }
    wins:
      heroes: not alive(corvin)
