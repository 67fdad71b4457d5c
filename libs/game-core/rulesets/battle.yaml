# yaml-language-server: $schema=../rules.schema.json
#
# The built-in `battle`, which the colon protocol and its classic characters play by. Its lines are exact to the byte.
format: 1
name: Battle
description: Whole numbers, no defence, and Mages who heal. The rules of the colon protocol.
turns: free

# `strikesAs` picks one of the damage types, so that every class can share the one `attack`.
stats: { strength: 10, intelligence: 10, agility: 10, attackPower: 0, strikesAs: 1 }

statLabels:
  attackPower: { description: The damage of an attack. }
  strikesAs: { show: hidden }

damageTypes:
  physical: { description: brute force }
  magical: { description: arcane energy }
  ranged: { description: precision strike }
defaultDamageType: physical

classes:
  warrior: { icon: warrior, stats: { attackPower: strength + level }, actions: [attack] }
  mage:
    icon: mage
    stats: { maxMana: 50, attackPower: intelligence * 2, strikesAs: 2 }
    actions: [attack, heal]
  archer:
    icon: archer
    stats: { attackPower: agility + level * 2, strikesAs: 3 }
    actions: [attack]

actions:
  attack:
    icon: sword
    target: anyone
    effects:
      - { if: user.strikesAs == 1, damage: user.attackPower, type: physical }
      - { if: user.strikesAs == 2, damage: user.attackPower, type: magical }
      - { if: user.strikesAs == 3, damage: user.attackPower, type: ranged }
  heal:
    icon: heal
    target: self
    params: { amount: { whole: true, default: 10 } }
    effects: [{ heal: amount }]
