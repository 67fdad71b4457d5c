format: 1
name: The trek
turns: { initiative: user.level }
stats: { power: 5 }
constants: { bearHealth: 48 }
pools:
  gold: { max: 9999, start: 0, shared: true, icon: coins }
  potions: { max: 2, shared: true, icon: potion }
gear:
  axe: { slot: weapon, icon: axe, add: { power: 10 } }
  crown: { slot: head, icon: crown, add: { maxHealth: 50 } }
actions:
  hit: { effects: [{ damage: user.power }] }
  maul: { effects: [{ damage: 4d6 }] }
  shove: { description: A second way to hit., effects: [{ damage: 1 }] }
  drink: { target: ally, betweenFights: true, spends: { potions: 1 }, effects: [{ heal: 10 }] }
classes:
  warrior:
    stats: { maxHealth: 20 + 10 * level, power: 4 + level }
    actions: [hit, drink, { action: shove, level: 2 }]
    tactics: [{ use: hit }]
  wolf: { stats: { maxHealth: 10, power: 3 }, actions: [hit], tactics: [{ use: hit }] }
  troll: { stats: { maxHealth: bearHealth }, actions: [maul], tactics: [{ use: maul }] }
encounters:
  wolf: { icon: forest, teams: { heroes: [{ class: warrior }], monsters: [{ class: wolf }] } }
  bear: { icon: cave, teams: { heroes: [{ class: warrior }], monsters: [{ class: troll }] } }
campaigns:
  trek:
    party: [{ id: una, name: Una, class: warrior }]
    steps:
      - { fight: wolf, experience: 120, text: Something moves among the trees. }
      - { effects: [{ gain: { gold: 40 } }, { damage: 12 }] }
      - id: pedlar
        text: A pedlar waits at the fork.
        choose:
          - {
              name: Buy an axe,
              spends: { gold: 30 },
              steps: [{ gear: [axe] }],
              again: true,
              pick: 2,
            }
          - { name: Buy a crown, spends: { gold: 90 }, steps: [{ gear: [crown] }], again: true }
          - { name: Walk on }
      - { fight: bear }
      - { text: Home at last. }
