# yaml-language-server: $schema=../libs/game-core/rules.schema.json
#
# A fight on the timeline: the quick act more often, and turns can be hurried and delayed.
# Play it with: turnwright play --rules examples/clock-tower.yaml
format: 1
name: The clock tower
description: Whoever owns the next turn owns the fight.

stats: { maxHealth: 60, maxMana: 0, power: 10, speed: 10 }
turns: { wait: 1000 / user.speed, active: 2, maxRounds: 40 }

everyone: { actions: [strike] }

classes:
  duellist:
    icon: rogue
    stats: { speed: 14 }
    actions: [jab, trip, tagOut]
  seer:
    icon: mage
    stats: { maxHealth: 50, maxMana: 16, power: 7, speed: 11 }
    actions: [haste, mend, tagOut]
  smith:
    icon: warrior
    stats: { maxHealth: 90, power: 14, speed: 8 }
    actions: [heave, tagOut]
  warden:
    icon: knight
    stats: { maxHealth: 230, power: 13, speed: 9 }
    actions: [toll]
    tactics: [{ use: toll }, { use: strike, pick: d6 }]
  cog:
    icon: sun
    stats: { maxHealth: 20, power: 3, speed: 13 }
    tactics: [{ use: strike, pick: d6 }]

actions:
  strike: { icon: sword, effects: [{ damage: user.power + d4 }] }
  jab:
    icon: dagger
    description: A light blow, and you are soon ready again.
    time: 0.5
    effects: [{ damage: user.power / 2 + d2 }]
  trip:
    icon: stun
    description: Puts the enemy's next turn back.
    cooldown: 2
    effects: [{ damage: d4 }, { delay: 70 }]
  heave:
    icon: axe
    description: A great blow, and a long breath after it.
    time: 1.5
    effects: [{ damage: 2 * user.power + d4 }]
  haste:
    icon: lightning
    description: A friend acts twice as often for a while.
    target: ally
    cost: 5
    effects: [{ apply: hasted }, { delay: -30 }]
  mend: { icon: heal, target: ally, cost: 4, effects: [{ heal: 24 }] }
  tagOut:
    icon: again
    description: Change places with the reserve.
    target: reserve
    effects: [{ swap: true }, { delay: -60 }]
  toll:
    icon: bell
    description: The great bell hurts and slows all who hear it.
    area: all
    time: 1.5
    cooldown: 3
    effects: [{ damage: user.power }, { delay: 25 }]

conditions:
  hasted: { icon: lightning, duration: 4, multiply: { speed: 2 } }

encounters:
  belfry:
    name: The belfry
    icon: bell
    backdrop: crypt
    teams:
      heroes:
        - { name: Ilse, class: duellist }
        - { name: Oru, class: seer }
        - { name: Brand, class: smith }
      tower:
        - { class: warden }
        - { class: cog, count: 2, arrives: later }
    events:
      - at: battleStart
        effects: [{ say: You are late. Everyone is always late., to: warden }]
      - at: turnEnd
        if: warden.health <= warden.maxHealth / 2
        once: true
        effects:
          - { say: 'Wind yourselves, my little ones!', to: warden }
          - { enter: cog }
    expect: { team: heroes, winRate: [0.6, 0.95] }
