# yaml-language-server: $schema=../../rules.schema.json
#
# The enemies that only the quest has. Their numbers, and what all enemies drop, are in enemies.csv.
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
    uses: 3
    effects: [{ summon: skeleton, level: user.level - 6 }]
  graveChill:
    icon: ice
    description: Cold for two enemies at once.
    tags: [spell]
    area: all
    maxTargets: 2
    effects:
      - { damage: user.attackPower * 0.7 + 2d6, type: magical }

  count:
    icon: abacus
    description: Begins to count.
    target: self
    cooldown: 2
    effects:
      - { say: 'One, two, three, four of you. Carry the one.' }
      - apply: counting
  reckoning:
    icon: coins-pile
    description: Molten silver for everyone.
    tags: [spell]
    area: all
    requires: [{ test: "has(user, 'counting')", reason: He has not counted }]
    effects: [{ damage: user.attackPower * 1.1 + 2d6, type: magical }]
    after: [{ remove: counting }]

conditions:
  counting:
    icon: abacus
    description: His next turn hits everyone, very hard. Stun him, or Brace.
    duration: 1
  risen:
    icon: skeleton
    description: Has got up once, and will not again.

classes:
  houndmaster:
    tactics:
      - use: whistle
      - { use: attack, pick: d20 }
  shieldbearer:
    covers: not has(target, 'shieldbearer') and chance(0.7)
    tactics: [{ use: attack, pick: d20 }]
  knight:
    rewards: { drops: { plate: 100% } }
  restless:
    triggers:
      defeated:
        - { if: "not has(user, 'risen')", then: [{ revive: user.maxHealth / 2 }, { apply: risen }] }
    tactics: [{ use: attack, pick: d20 }]
  steward:
    tactics:
      - { use: raiseDead, if: count(allies) < 3 }
      # One draw between these two: the chill two times in three.
      - { use: graveChill, weight: 2 }
      - { use: hex, weight: 1, pick: d20 }
  lich:
    tactics:
      - use: reckoning
      - use: count
      - { use: graveChill, weight: 1 }
      - { use: hex, weight: 1, pick: d20 }
