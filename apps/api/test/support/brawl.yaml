format: 1
name: Brawl
turns: { maxRounds: 10000 }
stats: { nerve: 1 }
classes:
  fighter: { stats: { maxHealth: 30 }, actions: [punch] }
  giant: { stats: { maxHealth: 1000000 }, actions: [punch] }
  cursed: { stats: { maxHealth: 30, nerve: 0 }, actions: [punch] }
  gambler: { stats: { maxHealth: 30 }, actions: [flurry] }
actions:
  punch:
    effects: [{ damage: 1d6 / user.nerve }]
  flurry:
    strikes: 10
    effects: [{ damage: 1d20 }]
gear:
  charm: { slot: neck, add: { nerve: 1 } }
encounters:
  short:
    teams:
      red: [{ id: ann, class: fighter }]
      blue: [{ id: bob, class: fighter }]
  endless:
    teams:
      red: [{ id: ann, class: giant }]
      blue: [{ id: bob, class: giant }]
  faulty:
    teams:
      red: [{ id: ann, class: fighter }]
      blue: [{ id: bob, class: cursed }]
