format: 1
name: Rolled rules
stats: { might: 3 }
classes:
  hero: { stats: { maxHealth: 30 }, actions: [hit] }
  goblin: { stats: { maxHealth: 2d6 + 4 }, actions: [hit] }
actions:
  hit: { effects: [{ damage: user.might }] }
encounters:
  ambush: { teams: { heroes: [{ class: hero }], monsters: [{ class: goblin }] } }
