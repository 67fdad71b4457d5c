# yaml-language-server: $schema=../../rules.schema.json
#
# Everyone who is no hero. Their numbers are in monsters.csv, and their behaviour is here.
format: 1
extends: ./heroes.yaml

tables:
  classes: ./monsters.csv

actions:
  bite:
    icon: claw
    description: A plain attack, with the teeth.
    tags: [aimed]
    hit: &weaponHits has(target, 'asleep') or chance(user.accuracy - target.evasion)
    effects:
      - damage: user.attackPower + d6
        type: physical
        critical: &crits chance(user.critChance)
  dirtyKnife:
    icon: poison
    tags: [aimed]
    cooldown: 2
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 0.7 + d6, type: physical, critical: *crits }
      - apply: poisoned
  crush:
    icon: stun
    tags: [aimed]
    cooldown: 2
    hit: *weaponHits
    effects:
      - { damage: user.attackPower * 1.3 + d6, type: physical, critical: *crits }
      - { if: chance(0.5), apply: stunned }
  hex:
    icon: lightning
    tags: [aimed, spell]
    effects:
      - { damage: user.attackPower + 2d6, type: magical }
  dragonfire:
    icon: fire
    area: all
    cooldown: 2
    # The party gets one round in which to prepare.
    requires:
      - { test: game.round > 1, reason: The fire is still building }
    effects:
      - { damage: user.attackPower * 0.5 + 3d6, type: magical }

# These merge over the sheet's rows. `pick: d20` is a target at random: if all turned on the
# weakest hero, that would be sound play and no fun.
classes:
  goblin:
    tactics:
      - { use: dirtyKnife, if: chance(0.3), pick: d20 }
      - { use: attack, pick: d20 }
  wolf:
    tactics:
      - { use: bite, pick: d20 - 8 * target.health / target.maxHealth }
  orc:
    tactics:
      - use: crush
        if: not has(target, 'stunned') and not has(target, 'steady') and not has(target, 'asleep')
        pick: d20
      - { use: attack, pick: d20 }
  shaman:
    tactics:
      - { use: heal, if: target.health < target.maxHealth * 0.5, pick: -target.health }
      - { use: hex, pick: d20 }
  skeleton:
    tactics: [{ use: attack, pick: d20 }]
  troll:
    triggers:
      turnStart:
        - if: not has(user, 'singed') and user.health < user.maxHealth
          heal: round(user.maxHealth * 0.05)
      damaged:
        - { if: is('magical'), apply: singed }
    tactics:
      - { use: crush, pick: d20 }
      - { use: attack, pick: d20 }
  dragon:
    # Her second phase.
    triggers:
      damaged:
        - if: user.health < user.maxHealth / 2 and not has(user, 'furious')
          apply: furious
    tactics:
      - use: dragonfire
      - { use: bite, pick: d20 }
  knight:
    tactics: [{ use: attack, pick: d20 }]
  sentry:
    tactics: [{ use: shoot, pick: d20 }]
  dog:
    tactics:
      - use: bite
        pick: -target.health - if(has(target, 'asleep'), 1000, 0)
