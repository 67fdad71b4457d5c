# A town with a shop, a mine that can be entered again, and two endings.
#   turnwright play --rules examples/millbrook.yaml
format: 1
name: Millbrook
description: Something in the old mine has stopped the river.

stats: { maxHealth: 40 + 10 * level, power: 8 + level, armour: 0, speed: 10 }
pools:
  gold: { max: 9999, start: 0, shared: true, icon: coins }
currency: gold
slots: { finger: 2 }
variables: { trips: 0, knowsHerName: false }
turns: { initiative: user.speed + d6 }
damage: [{ armour: 'max(1, amount - target.armour)' }]

actions:
  strike: { icon: sword, effects: [{ damage: user.power + d4 }] }
  sweep:
    {
      icon: axe,
      area: all,
      cooldown: 1,
      description: Hits every foe.,
      effects: [{ damage: user.power }],
    }
  spark: { icon: lightning, cost: 4, effects: [{ damage: user.power + 2d6 }] }
  mend: { icon: heal, target: ally, cost: 5, betweenFights: true, effects: [{ heal: 25 }] }
  flood: { area: all, cooldown: 2, effects: [{ damage: user.power }] }

items:
  tonic:
    {
      icon: potion,
      price: 12,
      description: Heals 40.,
      target: ally,
      betweenFights: true,
      effects: [{ heal: 40 }],
    }
  salts:
    {
      icon: revive,
      price: 30,
      description: Wakes a fallen friend.,
      target: fallenAlly,
      betweenFights: true,
      effects: [{ revive: 25 }],
    }
  blastingCap:
    {
      icon: fire,
      price: 20,
      max: 3,
      description: Deals 18 to every foe.,
      area: all,
      effects: [{ damage: 18 }],
    }
  pearl: { icon: moon, price: 30, description: The chandler buys these. }

gear:
  pick: { icon: axe, price: 16, slot: right, add: { power: 2 } }
  maul:
    icon: axe
    price: 60
    slot: [right, left]
    wornBy: [{ test: "has(user, 'miner')", reason: Only a miner can lift it }]
    add: { power: 7 }
  lid: { name: Barrel lid, icon: shield, price: 20, slot: left, add: { armour: 2 } }
  tinRing: { icon: rune, price: 24, slot: finger, add: { maxHealth: 10 } }
  glassRing: { icon: rune, price: 24, slot: finger, add: { power: 1, speed: 1 } }

talents:
  grit: { icon: health, ranks: 3, pick: 1, add: { maxHealth: "12 * stacks(user, 'grit')" } }
  wideSwing: { icon: axe, pick: 3, needs: "has(user, 'grit')", actions: [sweep] }
  stoneSkin:
    icon: armour
    points: 2
    pick: 2
    needs: [{ test: "stacks(user, 'grit') >= 2", reason: Two ranks of Grit }]
    add: { armour: 3 }
  deepWell: { icon: mana, ranks: 2, pick: 1, add: { maxMana: "8 * stacks(user, 'deepWell')" } }
  kindHands: { icon: heal, pick: 3, actions: [mend] }
  stormBorn: { icon: lightning, pick: 2, needs: "has(user, 'deepWell')", add: { power: 4 } }

classes:
  miner:
    icon: warrior
    actions: [strike]
    talents: [grit, wideSwing, stoneSkin]
    talentPoints: level
  witch:
    icon: mage
    stats: { maxHealth: 30 + 8 * level, maxMana: 14 + 2 * level }
    actions: [strike, spark]
    talents: [kindHands, deepWell, stormBorn]
    talentPoints: level
  crawler:
    icon: claw
    stats: { maxHealth: 24, power: 6, speed: 9 }
    actions: [strike]
    rewards: { experience: 35, gain: { gold: 2d6 }, drops: { pearl: 40%, tonic: 20% } }
  nixie:
    icon: ice
    stats: { maxHealth: 190, power: 15, speed: 12 }
    actions: [strike, flood]
    tactics: [{ use: flood }, { use: strike }]

encounters:
  gallery:
    name: The wet gallery
    icon: cave
    backdrop: cave
    teams: { heroes: [{ class: miner }, { class: witch }], mine: [{ class: crawler, count: 3 }] }
  spring:
    name: The spring
    icon: ice
    backdrop: cave
    hidden: true
    teams:
      { heroes: [{ class: miner, level: 4 }, { class: witch, level: 4 }], mine: [{ class: nixie }] }

campaigns:
  millbrook:
    name: The Dry Wheel
    description: Arm yourselves in town, search the mine, and bring the river back.
    icon: lantern
    party:
      - { id: osk, name: Osk, class: miner, gear: [pick], pools: { gold: 40 } }
      - { id: wren, name: Wren, class: witch }
    bag: { tonic: 1 }
    steps:
      - text: For nine days the mill wheel has not turned. The river comes out of the old mine, or used to.
      - id: square
        name: The square
        speaker: wren
        text: We have {{ wren.gold }} gold, {{ osk }}. Where to?
        choose:
          - {
              name: The chandler,
              icon: coins,
              pick: 'if(wren.gold >= 30 and chance(0.7), 2, 0)',
              steps: [{ goto: chandler }],
            }
          - name: The inn
            icon: sleep
            description: A bed puts everything right.
            spends: { gold: 5 }
            pick: if(count(fallenAllies) > 0 or lowest(allies, each.health / each.maxHealth) < 0.7, 3, 0)
            steps: [{ effects: [{ revive: 1 }, { heal: 999 }, { mana: 999 }], goto: square }]
          - { name: The mine, icon: cave, pick: 1, steps: [{ goto: mine }] }

      - id: chandler
        name: The chandler
        speaker: Mother Tallow
        text: No flour, no bread, no custom. Buy something.
        shop:
          sells:
            [
              tonic,
              salts,
              { ware: blastingCap, stock: 3 },
              { ware: maul, stock: 1 },
              lid,
              tinRing,
              glassRing,
            ]
        goto: square

      - id: mine
        text: The floor is damp, and things click in the dark.
        fight: gallery
        ifLost: &carriedHome
          - text: The mill hands find you at dusk, and take half of your purse for their trouble.
            effects: [{ revive: 10 }, { gain: { gold: -floor(user.gold / 2) } }]
            goto: square
        remember: { trips: story.trips + 1 }
      - if: story.trips == 2 and not story.knowsHerName
        name: A name in the rock
        speaker: osk
        text: My grandfather cut this. "For Sele, who lends us the water." We used to thank her.
        remember: { knowsHerName: true }
      - name: The shaft
        choose:
          - { name: Back to town, icon: signpost, pick: 1, steps: [{ goto: square }] }
          - { name: Down to the spring, icon: ice, pick: story.trips - 1.5 }

      - name: The nixie
        speaker: The nixie
        text: Sixty years, and not one word of thanks. Have you come to take it by force?
        choose:
          - name: Thank her by name
            icon: heal
            requires:
              [{ test: story.knowsHerName, reason: You do not know it. The gallery may tell more }]
            steps:
              - name: The river is lent again
                text: Sele is silent for a long time. Then the water rises over your boots, and runs ahead of you to town.
                end: won
          - { name: Take it by force, icon: sword }
      - { fight: spring, ifLost: *carriedHome }
      - name: The river is taken
        text: The wheel turns again. But the water is bitter, and nobody in Millbrook swims in it.
        end: won
    expect: { winRate: [0.9, 1] }
