# yaml-language-server: $schema=../rules.schema.json
#
# The built-in `quest`: its road and its story. The party, the enemies and the fights are in quest/.
# Play it with: turnwright play quest
format: 1
extends: ./quest/fights.yaml
name: Quest
description: Annalyn follows a trail of spilt berries, and gathers friends on the way.

campaigns:
  quest:
    name: Annalyn's Quest
    description: Her best friend was taken while picking berries. Find her, and then find who paid.
    icon: signpost
    backdrop: forest
    difficulty: fair
    party:
      - { id: annalyn, name: Annalyn, class: rogue, level: 1, gear: [daggers] }
    maxLevel: 10
    # A careful player should finish more often than not, and a careless one hardly ever.
    expect:
      - { winRate: [0.5, 0.7] }
      - { bot: random, winRate: [0, 0.05] }

    # A level-up refills health and mana, so levels come after every second fight. The fight between
    # must be paid for with potions, or with a rest in place of a reward.
    steps:
      # Part one: the trail

      - id: settingOut
        text: >-
          Linnet went to pick berries at noon. At dusk her mother is at Annalyn's door with one of
          her shoes, and will not stay in the house alone. Burr, the dog, is already at the gate.
        choose:
          - name: Take the dog
            description: He bites, and men in armour fear him.
            icon: dog
            steps:
              - join: [{ id: dog, name: Burr, class: dog, level: 1, gear: [teeth, fur] }]
          - name: Leave him with her
            description: "She gives you all that she has: two potions, 40 gold and Linnet's charm."
            icon: potion
            steps:
              - effects: [{ gain: { potions: 2, gold: 40 } }]
                gear: [rowanCharm]

      - fight: brambles
        text: >-
          The berries lie in a line, as if let fall one at a time. Where they begin, something is
          eating them.
        # The fallen are helped up before the next step shares the experience, so nobody lags a
        # level for good.
        effects: &helpUp
          - revive: ceil(user.maxHealth / 10)
      - { experience: 100, effects: [{ gain: { gold: 10 } }] }

      - id: theCharcoalHut
        text: >-
          Two horses went north, one carrying double. At the charcoal hut, two people saw them pass.
          One must stay and watch the kiln.
        choose:
          - &askRolf
            name: Rolf, the woodcutter
            description: A warrior. He stands in front, and stuns.
            icon: warrior
            requires: [{ test: not alive(rolf), reason: Already with you }]
            steps:
              - join:
                  - &rolf { id: rolf, name: Rolf, class: warrior, level: 2, gear: [swordAndShield] }
          - &askWren
            name: Wren, the poacher
            description: An archer. She marks a target, and puts another to sleep.
            icon: archer
            requires: [{ test: not alive(wren), reason: Already with you }]
            steps:
              - join:
                  - &wren
                    id: wren
                    name: Wren
                    class: archer
                    level: 2
                    gear: [longbow, leathers, rowanCharm]

      - fight: ford
        text: At the ford the hoofprints go into the water. The wolves on the far bank wear collars.
        effects: *helpUp
      - { experience: 150, effects: [{ gain: { gold: 10 } }] }

      - id: theFork
        text: The riders split up to muddle the trail. Both ways lead north.
        choose:
          - name: Through the marsh
            description: 'Goblins, and the herbs that they sit on: two potions.'
            icon: goblin
            steps:
              - { fight: marsh, text: The reeds are giggling., effects: *helpUp }
              - experience: 350
              - effects: [{ gain: { potions: 2 } }]
          - name: Over the ridge
            description: 'An orc, and what he has taken from travellers: 35 gold.'
            icon: orc
            steps:
              - { fight: ridge, text: The path is one orc wide., effects: *helpUp }
              - { experience: 350, effects: [{ gain: { gold: 35 } }] }

      - id: theCrossroads
        text: >-
          At the crossroads two people sit in the stocks. A pedlar lends you his pliers, which break
          after one lock.
        choose:
          - &askMira
            name: Mira, the hedge witch
            description: A mage. She burns, heals and raises the fallen.
            icon: mage
            requires: [{ test: not alive(mira), reason: Already with you }]
            steps:
              - join:
                  - &mira { id: mira, name: Mira, class: mage, level: 4, gear: [emberStaff] }
          - &askVex
            name: Vex, the pickpocket
            description: A second rogue. His venom adds to hers, and he has 30 gold that he will not explain.
            icon: rogue
            requires: [{ test: not alive(vex), reason: Already with you }]
            steps:
              - join:
                  - &vex
                    id: vex
                    name: Vex
                    class: rogue
                    level: 4
                    gear: [daggers, leathers, wolfTooth]
                effects: &vexsPurse [{ gain: { gold: 30 } }]

      # A shop is a choice that is offered `again` after each ware. With `pick: 1`, a bot buys
      # before it moves on.
      - id: thePedlar
        text: The pedlar looks at his pliers, and then opens his pack rather pointedly.
        choose:
          - &potions
            <<: &ware { again: true, pick: 1 }
            name: 2 potions
            icon: potion
            requires: [{ test: annalyn.potions <= 4, reason: The party can carry only six }]
            spends: { gold: 20 }
            steps: [{ effects: [{ gain: { potions: 2 } }] }]
          - <<: *ware
            name: Leathers
            icon: leather
            spends: { gold: 25 }
            steps: [{ gear: [leathers] }]
          - <<: *ware
            name: A hare's foot
            icon: sparkles
            spends: { gold: 30 }
            steps: [{ gear: [hareFoot] }]
          - <<: *ware
            name: A greataxe
            icon: axe
            spends: { gold: 35 }
            steps: [{ gear: [greataxe] }]
          - { name: Move on, icon: signpost }

      - fight: kennels
        text: You smell the kennels before you see them. A man puts two fingers in his mouth.
        effects: *helpUp
      - { experience: 300, effects: [{ gain: { gold: 20 } }] }

      - id: theLastHour
        text: There is firelight on the next hill, and an hour until the moon sets.
        choose:
          - name: Sleep in the straw
            description: Everyone recovers all health and mana.
            icon: tent
            steps:
              - text: It is a short hour, and full of fleas.
                effects: &rest [{ heal: user.maxHealth }, { mana: user.maxMana }]
          - name: Search the houndmaster's hut
            description: No rest, but he kept a wolf tooth charm and 20 gold.
            icon: key
            steps:
              - text: It is under the third floorboard that you try.
                effects: [{ gain: { gold: 20 } }]
                gear: [wolfTooth]

      - fight: camp
        text: >-
          Linnet is tied to a cartwheel. A knight and an archer share the watch, and a jug. The
          others wait in the trees while Annalyn goes in alone.
        effects: *helpUp
      - { experience: 600, effects: [{ gain: { gold: 50 } }] }

      # Part two: the reckoning

      # Those who were left behind are offered again, at the party's level.
      - id: backInTown
        text: >-
          Linnet talks all the way home. Behind the berry patch she saw the Steward's men carry
          coffins out of the barrow, and the coffins were knocking. The knight was paid in silver
          from his mine. By morning, one more friend will come along.
        choose:
          - <<: *askRolf
            steps: [{ join: [{ <<: *rolf, level: 6 }] }]
          - <<: *askWren
            steps: [{ join: [{ <<: *wren, level: 6 }] }]
          - <<: *askMira
            steps: [{ join: [{ <<: *mira, level: 6 }] }]
          - <<: *askVex
            steps: [{ join: [{ <<: *vex, level: 6 }], effects: *vexsPurse }]

      # His prices leave little for the toll, and he says so.
      - id: theSmith
        text: >-
          The smith has a father in that barrow. He still wants paying. He mentions that the troll
          at the bridge asks 60.
        choose:
          - <<: *potions
            spends: { gold: 25 }
          - <<: *ware
            name: Plate
            icon: armour
            spends: { gold: 50 }
            steps: [{ gear: [plate] }]
          - <<: *ware
            name: A warded robe
            icon: robe
            spends: { gold: 35 }
            steps: [{ gear: [wardedRobe] }]
          - <<: *ware
            name: A rowan charm
            icon: forest
            spends: { gold: 40 }
            steps: [{ gear: [rowanCharm] }]
          - <<: *ware
            name: An ether flask
            icon: flask
            spends: { gold: 20 }
            steps: [{ gear: [ether] }]
          - { name: Move on, icon: signpost }

      - fight: gate
        text: The gate on the mine road is new, and so are the bowmen.
        effects: *helpUp
      - { experience: 450, effects: [{ gain: { gold: 30 } }] }

      - id: theToll
        text: The troll holds out a hand the size of a cart seat.
        choose:
          - name: Pay the toll
            description: No fight, and less experience.
            icon: bridge
            spends: { gold: 60 }
            steps:
              - text: It counts the coins twice, and gets two answers.
                experience: 700
          - name: Fight the troll
            description: It has a wolf tooth charm on a string, and a potion that it cannot open.
            icon: troll
            steps:
              - { fight: bridge, text: It seems pleased., effects: *helpUp }
              - experience: 850
              - { gear: [wolfTooth], effects: [{ gain: { potions: 1 } }] }

      - fight: barrow
        text: >-
          The way into the mine is through the barrow. Those who are left there have been told to
          keep it.
        effects: *helpUp
      - experience: 600

      - id: theOldKing
        text: >-
          One tomb is still shut. It is dry here, and quiet, and the torches will last for one thing
          more.
        choose:
          - name: Rest among the dead
            description: Everyone recovers all health and mana.
            icon: tent
            steps:
              - text: Nobody snores, which is the worst of it.
                effects: *rest
          - name: Open the tomb
            description: No rest, but the old king has a ring that he is not using, and two potions.
            icon: rune
            steps:
              - text: The ring comes off. So does the finger.
                effects: [{ gain: { potions: 2 } }]
                gear: [barrowRing]

      - fight: mine
        text: >-
          Below, the dead swing picks in the dark, and need no wages. The overseers do, and mean to
          earn them.
        effects: *helpUp
      - experience: 1100

      - fight: counting
        text: >-
          Steward Corvin finishes his column of figures before he looks up. "One girl," he says.
          "I asked them to keep hold of one girl."
        effects: *helpUp

      - text: >-
          The picks stop. It takes the town nine days to carry everyone back up the hill. On the
          tenth, Linnet calls for Annalyn with two baskets, because the berries will not keep.
