# yaml-language-server: $schema=../../libs/game-core/rules.schema.json
#
# The rules of a game with a page of its own. Try them without it:
#   turnwright play --rules examples/own-game/rules.yaml
format: 1
name: The Lighthouse

variables: { dark: false } # the page sets it from the player's clock

stats: { strength: 3 }

classes:
  keeper:
    stats: { maxHealth: 24 + 6 * level, strength: 3 + level }
    actions: [strike, flare]
  crab:
    stats: { maxHealth: 12, strength: 1 }
    actions: [strike]
  wrecker:
    stats: { maxHealth: 38, strength: 4 }
    actions: [strike]

actions:
  strike:
    hit: chance(if(story.dark, 0.7, 0.85))
    effects: [{ damage: user.strength + d4 }]
  flare:
    area: all
    uses: 1
    effects: [{ damage: 2d4 }]

encounters:
  shore:
    teams:
      keepers: [{ class: keeper }]
      crabs: [{ class: crab, count: 2 }]
  lampRoom:
    teams:
      keepers: [{ class: keeper, level: 2 }]
      wreckers: [{ class: wrecker }]

campaigns:
  night:
    party: [{ id: isla, name: Isla, class: keeper }]
    steps:
      - id: shore
        text: The light is out, and a ship is due.
        fight: shore
      - id: boathouse
        text: There is time for one thing.
        choose:
          - name: Catch your breath
            steps: [{ effects: [{ heal: user.maxHealth }] }]
          - name: Practise your swing
            steps: [{ effects: [{ change: { strength: 2 } }] }]
      - id: lampRoom
        text: Someone sits by the cold lamp.
        fight: lampRoom
      - id: dawn
        text: The light burns, and the ship turns away from the rocks.
