format: 1
name: The crowd
turns: { initiative: user.level }
stats: { spellcraftModifier: 3 }
pools:
  slots: { name: Spell slots, max: 3 }
  gold: { max: 99, start: 9, shared: true }
styles: { wary: { name: Wary } }
actions:
  hit: { effects: [{ damage: 1 }] }
  zap: { spends: { slots: 1 }, effects: [{ damage: 2 }] }
classes:
  mage: { stats: { maxHealth: 120 }, actions: [hit, zap] }
  wolf: { stats: { maxHealth: 120 }, actions: [hit] }
encounters:
  kennels: &kennels
    teams:
      heroes:
        - { name: Annalyn, class: mage, level: 2 }
        - { name: Rolf, class: mage }
        - { name: Wren, class: mage }
        - { name: Mira, class: mage }
        - { name: Wommammow, class: mage }
      monsters: [{ name: Houndmaster, class: wolf }, { class: wolf, count: 3 }]
  # Home offers a campaign's own fights only once they are met.
  stalls: *kennels
campaigns:
  market:
    party: [{ name: Annalyn, class: mage, style: wary }]
    steps:
      - choose:
          - { name: Tip the fiddler, again: true, steps: [{ effects: [{ gain: { gold: -1 } }] }] }
          - { name: Tip the juggler, again: true, steps: [{ effects: [{ gain: { gold: -2 } }] }] }
          - { name: Move on }
      - { fight: stalls }
