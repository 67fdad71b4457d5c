# yaml-language-server: $schema=../rules.schema.json
#
# The built-in `quest`: its road and its story. The party, the enemies and the fights are in quest/.
# Play it with: turnwright play quest
format: 1
extends: ./quest/fights.yaml
translations: { it: ./it/quest.yaml }
name: Quest
description: Annalyn follows a trail of spilt berries, and gathers friends on the way.

speakers:
  pedlar: { name: The pedlar, icon: knapsack }
  smith: { name: The smith, icon: anvil }
  quartermaster: { name: The quartermaster, icon: goblin }
  steward: { name: Steward Corvin, icon: shaman }

campaigns:
  quest:
    name: Annalyn's Quest
    description: Her best friend was taken while picking berries. Find her, and then find who paid.
    icon: signpost
    backdrop: forest
    difficulty: fair
    party:
      - { id: annalyn, name: Annalyn, class: rogue, level: 1, gear: [daggers] }
    bag: { potions: 2 }
    maxLevel: 10
    # A careful player should finish about half of the time, a careless one far less, and chance hardly ever.
    expect:
      - { winRate: [0.5, 0.65] }
      - { bot: careless, winRate: [0, 0.25] }
      - { bot: random, winRate: [0, 0.05] }

    # A level-up refills health and mana, so levels come after every second fight. The fight between
    # must be paid for with potions, or with a rest in place of a reward.
    steps:
      # Part one: the trail

      - id: settingOut
        backdrop: village
        text: >-
          Linnet went to pick berries at noon. At dusk her mother is at Annalyn's door with one of
          her shoes, and will not stay in the house alone. Burr, the dog, is already at the gate.
        choose:
          - name: Take the dog
            description: He bites, he learns, and men in armour fear him.
            icon: dog
            steps:
              - join: [{ id: dog, name: Burr, class: dog, level: 1, gear: [teeth, fur] }]
          - name: Leave him with her
            description: "She gives you all that she has: two potions, 60 gold and Linnet's charm."
            icon: potion
            steps:
              - effects: [{ give: { potions: 2, rowanCharm: 1 } }, { gain: { gold: 60 } }]

      - fight: brambles
        text: >-
          The berries lie in a line, as if let fall one at a time. Where they begin, something is
          eating them.
        # The fallen are helped up before the next step shares the experience, so nobody lags a
        # level for good.
        effects: &helpUp
          - revive: ceil(user.maxHealth / 10)
      - experience: 100
      - text: >-
          Every second level brings a point to spend under Talents. There are two branches, and not
          points enough for both.

      - id: theCharcoalHut
        backdrop: forest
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
              - {
                  speaker: rolf,
                  text: 'I have never hit anything but trees. Mind you, none of them got up.',
                }
          - &askWren
            name: Wren, the poacher
            description: An archer. She marks a target, puts another to sleep, and has a charm.
            icon: archer
            requires: [{ test: not alive(wren), reason: Already with you }]
            steps:
              - join:
                  - &wren {
                      id: wren,
                      name: Wren,
                      class: archer,
                      level: 2,
                      gear: [longbow, leathers, rowanCharm],
                    }
              - {
                  speaker: wren,
                  text: I know every path north of here. Please do not ask the gamekeeper why.,
                }

      - fight: ford
        text: At the ford the hoofprints go into the water. The wolves on the far bank wear collars.
        effects: *helpUp
      - experience: 150

      - id: theFork
        backdrop: hills
        text: The riders split up to muddle the trail. Both ways lead north.
        choose:
          - name: Through the marsh
            description: 'Goblins, and the herbs that they sit on: two potions.'
            icon: goblin
            steps:
              - fight: marsh
                text: The reeds are giggling.
                effects: [{ give: { potions: 2 } }]
                ifFled: &longWay [{ text: 'It is a long way round, and nobody mentions it.' }]
          - name: Over the ridge
            description: An orc, and what he has taken from travellers.
            icon: orc
            steps:
              - fight: ridge
                text: The path is one orc wide.
                effects: [{ gain: { gold: 15 } }]
                ifFled: *longWay
      - effects: *helpUp
      - experience: 350

      - id: theCrossroads
        backdrop: hills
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
              - {
                  speaker: mira,
                  text: 'I said that the Steward smelt of graves. I got three days, and he still does.',
                }
          - &askVex
            name: Vex, the pickpocket
            description: A second rogue. His venom adds to hers, and he has 30 gold that he will not explain.
            icon: rogue
            requires: [{ test: not alive(vex), reason: Already with you }]
            steps:
              - join:
                  - &vex {
                      id: vex,
                      name: Vex,
                      class: rogue,
                      level: 4,
                      gear: [daggers, leathers, wolfTooth],
                    }
                effects: [{ gain: { gold: 30 } }]
              - {
                  speaker: vex,
                  text: 'Much obliged. Here is your purse back, as a token of trust.',
                }

      - id: thePedlar
        backdrop: hills
        speaker: pedlar
        text: Those were good pliers. Now, I buy whatever the last owner has stopped needing, and I sell the rest.
        shop:
          sells:
            [
              potions,
              { ware: leathers, stock: 1 },
              { ware: hareFoot, stock: 1 },
              { ware: greataxe, stock: 1 },
            ]

      - fight: kennels
        text: You smell the kennels before you see them. A man puts two fingers in his mouth.
        effects: *helpUp
      - experience: 300
      - {
          if: alive(dog),
          text: Burr looks into each empty kennel. Then he comes and sits on Annalyn's foot.,
        }

      - id: theLastHour
        backdrop: farm
        text: There is firelight on the next hill, and an hour until the moon sets.
        choose:
          - name: Sleep in the straw
            description: Everyone recovers all health and mana.
            icon: tent
            steps:
              - text: It is a short hour, and full of fleas.
                effects: &rest [{ heal: user.maxHealth }, { mana: user.maxMana }]
          - name: Search the houndmaster's hut
            description: No rest, but he kept a wolf tooth charm.
            icon: key
            steps:
              - { text: It is under the third floorboard that you try., gear: [wolfTooth] }

      - fight: camp
        text: >-
          Linnet is tied to a cartwheel. A knight and an archer share the watch, and a jug. The
          others wait in the trees while Annalyn goes in alone.
        effects: *helpUp
      - experience: 600

      # Part two: the reckoning

      - if: not story.raisedTheAlarm
        speaker: linnet
        text: They will not miss me until breakfast. I took the jug, and forty in silver that was under it.
        effects: [{ gain: { gold: 40 } }]
      - if: story.raisedTheAlarm
        speaker: linnet
        text: That was the loudest rescue that I have ever had. One of the horses got away, toward the mine.
      - speaker: linnet
        text: >-
          Behind the berry patch I saw the Steward's men carry coffins out of the barrow, and the
          coffins were knocking. My grandmother is in there. I am coming with you.

      # Those who were left behind are offered again, at the party's level.
      - id: backInTown
        backdrop: village
        text: By morning, one more friend will come along.
        choose:
          - <<: *askRolf
            steps:
              - join: [{ <<: *rolf, level: 6, gear: [greataxe] }]
              - { speaker: rolf, text: The kiln went out anyway. Who wants hitting? }
          - <<: *askWren
            description: An archer. She marks a target, and puts another to sleep.
            steps:
              - join: [{ <<: *wren, level: 6 }]
              - {
                  speaker: wren,
                  text: 'I have had his deer for years. It seems rude not to meet the man.',
                }
          - <<: *askMira
            description: A mage. She burns, heals and raises the fallen, and brings a robe, salts and potions.
            steps:
              - join: [{ <<: *mira, level: 6, gear: [emberStaff, wardedRobe, rowanCharm] }]
                effects: [{ give: { smellingSalts: 2, potions: 2 } }]
              - {
                  speaker: mira,
                  text: 'They let me out for good behaviour. The stocks were on fire at the time.',
                }
          - <<: *askVex
            description: A second rogue, who has learned Flurry and Rupture. He brings a ring, fire pots, salts and 90 gold.
            steps:
              - join: [{ <<: *vex, level: 6, gear: [daggers, wardedRobe, barrowRing] }]
                effects:
                  - gain: { gold: 90 }
                  - give: { firePot: 3, smellingSalts: 2, potions: 1 }
                  # A night in the stocks has taught him something.
                  - { to: vex, grant: flurry }
                  - { to: vex, grant: rupture }
              - {
                  speaker: vex,
                  text: 'A whole mine of silver, and the staff are dead? I feel it is my duty.',
                }

      - join: [{ id: linnet, name: Linnet, class: forager, level: 6 }]

      - id: theSmith
        backdrop: village
        speaker: smith
        text: My father is in that barrow. I still want paying. And keep 60 back, if you mean to be polite to the troll.
        shop:
          sells:
            - potions
            - { ware: smellingSalts, stock: 1 }
            - { ware: plate, stock: 1 }
            - { ware: wardedRobe, stock: 1 }
            - { ware: rowanCharm, stock: 1 }

      - fight: gate
        text: The gate on the mine road is new, and so are the bowmen.
        effects: *helpUp
      - { experience: 450, effects: [{ gain: { gold: 35 } }] }

      - id: theToll
        backdrop: bridge
        text: The troll holds out a hand the size of a cart seat. Nobody has ever paid it.
        choose:
          - name: Pay the toll
            description: No fight. Trolls have long memories.
            icon: bridge
            spends: { gold: 60 }
            steps:
              - text: It counts the coins twice, and gets two answers.
                remember: { trollIsFriend: true }
          - name: Fight the troll
            description: It has a wolf tooth charm on a string, and a potion that it cannot open.
            icon: troll
            steps:
              - fight: bridge
                text: It seems pleased.
                effects: [{ give: { wolfTooth: 1, potions: 1 } }]
                ifLost:
                  - text: >-
                      It shakes half of your gold out, and throws you in the river one by one. The
                      current is going your way.
                    effects: [{ revive: 1 }, { gain: { gold: -floor(user.gold / 2) } }]
      - effects: *helpUp
      - experience: 850

      - text: >-
          The way into the mine is through the barrow. Those who are left there have been told to
          keep it.
      - {
          if: alive(linnet),
          speaker: linnet,
          text: "That one has the smith's nose. Oh, do not break them, Annalyn. Run!",
        }
      - fight: barrow
        ifFled:
          - text: The dead stop at the far door. One of them holds it open for the last of you.
            remember: { sparedTheDead: true }
      - effects: *helpUp
      - experience: 600

      - id: theOldKing
        backdrop: crypt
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
            description: No rest, but the old king has a ring that he is not using.
            icon: rune
            steps:
              - { text: The ring comes off. So does the finger., gear: [barrowRing] }

      - fight: mine
        text: >-
          Below, the dead swing picks in the dark, and need no wages. The overseers do, and mean to
          earn them.
        effects: *helpUp
      - { experience: 1100, effects: [{ gain: { gold: 15 } }] }
      - {
          if: alive(rolf),
          speaker: rolf,
          text: These props are green wood. I would like a word with him about that too.,
        }
      - {
          if: alive(wren),
          speaker: wren,
          text: 'One door, no windows. I have never liked a burrow with one door.',
        }
      - { if: alive(mira), speaker: mira, text: 'If he starts to count, do not let him finish.' }
      - { if: alive(vex), speaker: vex, text: I have not taken anything. I walk like this. }

      - id: theDoor
        backdrop: mine
        text: Outside the company stores, the Steward's last guard is eating. He has not been paid since spring. He mentions this to the wall.
        choose:
          - name: Pay his wages
            description: He will stand by the Steward for one round, for the look of it.
            icon: coins
            spends: { gold: 40 }
            steps: [{ remember: { paidTheGuard: true } }]
          - name: Take his lunch
            description: A potion, and an enemy for life.
            icon: potion
            steps: [{ effects: [{ give: { potions: 1 } }] }]

      - id: theStores
        backdrop: cave
        speaker: quartermaster
        text: Company stores. I buy ore, I ask nothing, and if you win I was never here.
        shop:
          sells: [potions, smellingSalts, firePot, { ware: wardedRobe, stock: 2 }]

      - { text: The Steward finishes his column of figures before he looks up. }
      - fight: counting
        speaker: steward
        text: One girl. I asked them to keep hold of one girl.
        effects: *helpUp

      - id: theBell
        backdrop: hall
        text: >-
          The picks stop. The bell is within reach, and two hundred dead wait to hear it. The
          ledger says that they dig the town's whole tax in a week.
        choose:
          - name: Break the bell
            description: The town stays poor.
            icon: bell
            steps:
              - if: story.sparedTheDead
                name: The Long Walk Home
                text: >-
                  The dead put down their picks and walk up the hill by themselves, through the
                  town, slowly, so that everyone has time to come to the door. Next morning Linnet
                  calls for Annalyn with two baskets, because the berries will not keep.
                end: won
              - name: Nine Days' Digging
                text: >-
                  They fall where they stand. It takes the town nine days to carry everyone back up
                  the hill, and those of the barrow have to be sorted first. On the tenth, Linnet
                  goes for berries with the smith's boy.
                end: won
          - name: Keep it ringing
            description: Only until the roof is mended. And the school.
            icon: coins
            steps:
              - name: The New Steward
                text: >-
                  The town gets a roof, a school and a bridge with no troll. Annalyn turns out to
                  have a head for figures. One autumn she looks up from a column of them, and a
                  girl with a basket has seen something that she should not.
                end: won
