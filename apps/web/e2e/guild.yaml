format: 1
name: The guild
turns: { choose: first, initiative: user.speed }
stats: { speed: 5, luck: 0.25, mood: 1 }
statLabels:
  luck: { name: Fortune, description: The chance of a lucky blow., show: percent }
  mood: { show: hidden }
pools:
  rage: { max: 50, start: 0 }
  potions: { max: 2, shared: true, icon: potion }
conditions:
  venom:
    copies: perSource
    duration: 3
    triggers: { turnStart: [{ damage: 1, from: source }] }
actions:
  jab: { effects: [{ damage: 6 + 1d4 }], after: [{ gain: { rage: 20 } }] }
  smash: { spends: { rage: 30 }, priority: -1, effects: [{ damage: 25 }] }
  drink: { target: ally, spends: { potions: 1 }, priority: 1, effects: [{ heal: 20 }] }
  howl: { target: self, uses: 2, effects: [{ summon: wolf }] }
  bite: { effects: [{ damage: 2 }, { apply: venom }] }
classes:
  warrior: { stats: { maxHealth: 90 }, actions: [jab, smash, drink] }
  rogue: { stats: { maxHealth: 40, speed: 9 }, actions: [jab, smash, drink], covers: true }
  shaman:
    stats: { maxHealth: 60 }
    actions: [howl, bite]
    tactics: [{ use: howl }, { use: bite }]
  wolf: { stats: { maxHealth: 8 }, actions: [bite] }
encounters:
  den:
    teams:
      heroes: [{ id: rolf, name: Rolf, class: warrior }, { id: wren, name: Wren, class: rogue }]
      monsters: [{ id: shaman, class: shaman }]
