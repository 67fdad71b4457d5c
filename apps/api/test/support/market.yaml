format: 1
name: Market
turns: { active: 1 }
pools:
  gold: { max: 9999, start: 20, shared: true }
variables: { visits: 0 }
stats: { might: 2 }
classes:
  scout:
    stats: { maxHealth: 60 }
    actions: [slash, retreat]
    talents: [brawn]
    talentPoints: level
  rat: { stats: { maxHealth: 12 }, actions: [slash] }
actions:
  slash: { effects: [{ damage: 1d4 + user.might }] }
  retreat: { target: reserve, effects: [{ swap: true }] }
items:
  tonic: { price: 4, target: self, effects: [{ heal: 9 }] }
gear:
  sword: { slot: hand, price: 6, add: { might: 3 } }
talents:
  brawn: { add: { might: 1 } }
encounters:
  cellar:
    teams:
      heroes: [{ class: scout }]
      vermin: [{ id: rat, class: rat }]
campaigns:
  endless:
    party: [{ id: ann, class: scout }, { id: bob, class: scout }]
    steps:
      - repeat: 1000
        steps:
          - shop: { sells: [tonic, { ware: sword, stock: 3 }] }
            remember: { visits: story.visits + 1 }
          - fight: cellar
          - effects: [{ heal: 100 }, { gain: { gold: 9 } }]
