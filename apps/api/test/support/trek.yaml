format: 1
name: Trek
pools:
  gold: { max: 99, start: 10, shared: true }
stats: { might: 2 }
classes:
  scout: { stats: { maxHealth: 50 + 10 * level }, actions: [slash, bandage] }
  rat: { stats: { maxHealth: 12 }, actions: [slash] }
  gambler: { stats: { might: 3d6 }, actions: [slash] }
actions:
  slash: { effects: [{ damage: 1d4 + user.might }] }
  bandage: { target: self, betweenFights: true, spends: { gold: 9 }, effects: [{ heal: 1 }] }
gear:
  sword: { slot: hand, add: { might: 3 } }
encounters:
  cellar:
    teams:
      heroes: [{ class: scout }]
      vermin: [{ id: rat, class: rat }]
campaigns:
  errand:
    party: [{ id: ann, class: scout }]
    nextLevel: 10 * level
    steps:
      - { fight: cellar, experience: 15, text: Something stirs below. }
      - choose:
          - { name: Buy a sword, spends: { gold: 5 }, steps: [{ gear: [sword] }], again: true }
          - { name: Go on }
      - { fight: cellar }
  endless:
    party: [{ id: ann, class: scout }]
    steps:
      - repeat: 1000
        steps: [{ fight: cellar }, { effects: [{ heal: 100 }] }]
