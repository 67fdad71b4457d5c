format: 1
name: Six a side
turns: { active: 3 }
classes:
  pup: { icon: dog, actions: [nip, run] }
  rival: { icon: wolf, actions: [nip] }
actions:
  nip: { effects: [{ damage: 9 }] }
  run: { target: self, effects: [{ flee: team }] }
encounters:
  final: { teams: { us: [{ class: pup }], them: [{ class: rival, count: 6 }] } }
campaigns:
  league:
    party: [{ class: pup, count: 6 }]
    steps: [{ fight: final, ifFled: [{ text: Another day. }] }]
