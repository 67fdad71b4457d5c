# yaml-language-server: $schema=../../rules.schema.json
#
# The enemies that only the quest has. Their numbers are in enemies.csv.
format: 1
extends: ./party.yaml

tables:
  classes: ./enemies.csv

actions:
  # Each summons has its `uses`, so that a slow party can still outlast it.
  whistle:
    icon: wolf
    description: Calls a wolf, three times a fight.
    target: self
    cooldown: 1
    uses: 3
    effects: [{ summon: wolf, level: user.level - 2 }]
  raiseDead:
    icon: skeleton
    description: A skeleton climbs out of the floor.
    tags: [spell]
    target: self
    cooldown: 2
    uses: 4
    effects: [{ summon: skeleton, level: user.level - 2 }]
  graveChill:
    icon: ice
    description: Cold for two enemies at once.
    tags: [spell]
    area: all
    maxTargets: 2
    effects:
      - { damage: user.attackPower * 0.7 + 2d6, type: magical }

classes:
  # The heroes' tactics go for a `leader` first.
  shaman: { tags: [leader] }
  houndmaster:
    tactics:
      - use: whistle
      - { use: attack, pick: d20 }
  shieldbearer:
    covers: not has(target, 'shieldbearer') and chance(0.7)
    tactics: [{ use: attack, pick: d20 }]
  steward:
    tactics:
      - { use: raiseDead, if: count(allies) < 4 }
      # One draw between these two: the chill two times in three.
      - { use: graveChill, weight: 2 }
      - { use: hex, weight: 1, pick: d20 }
