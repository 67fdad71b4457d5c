# yaml-language-server: $schema=../rules.schema.json
#
# The built-in `heroes`, which the pipe protocol and the classic heroes play by. Its lines are exact to the byte.
format: 1
name: Heroes
description: Warriors, Mages and Rogues who learn abilities and level up. The rules of the pipe protocol.
turns: free
arithmetic: binary

stats:
  maxHealth: 100 + 10 * (level - 1)
  maxMana: 50 + 5 * (level - 1)
  strength: 10 + 1 * (level - 1)
  intelligence: 10 + 1 * (level - 1)
  agility: 10 + 1 * (level - 1)
  defense: 5 + 1 * (level - 1)
  attackPower: strength
  manaReturn: 0

statLabels:
  defense: { description: Half of it is taken from each hit. }
  attackPower: { description: 'The damage of a plain attack, before defense.' }
  manaReturn: { description: The mana that a plain attack gives back., show: hidden }

damage:
  - armour: max(amount - target.defense * 0.5, 1)

classes:
  warrior:
    icon: warrior
    stats:
      maxHealth: 150 + 20 * (level - 1)
      maxMana: 30 + 5 * (level - 1)
      strength: 15 + 3 * (level - 1)
      intelligence: 5 + 1 * (level - 1)
      defense: 8 + 1 * (level - 1)
      attackPower: strength * 1.2
    actions: [attack]
  mage:
    icon: mage
    stats:
      maxHealth: 80 + 10 * (level - 1)
      maxMana: 150 + 20 * (level - 1)
      strength: 5 + 1 * (level - 1)
      intelligence: 20 + 3 * (level - 1)
      defense: 3 + 1 * (level - 1)
      attackPower: intelligence * 0.4
      manaReturn: 5
    actions: [attack]
  rogue:
    icon: rogue
    stats:
      maxMana: 60 + 5 * (level - 1)
      strength: 12 + 1 * (level - 1)
      intelligence: 8 + 1 * (level - 1)
      agility: 18 + 3 * (level - 1)
      defense: 4 + 1 * (level - 1)
      attackPower: strength * 0.5 + agility * 0.7
    actions: [attack]

actions:
  attack:
    icon: sword
    target: anyone
    effects: [{ damage: user.attackPower }]
    after: [{ if: user.manaReturn > 0, mana: user.manaReturn }]
  ability:
    icon: spell
    description: Learned under a name, with a mana cost and damage of its own.
    target: anyone
    params: { cost: { whole: true }, damage: {} }
    cost: cost
    effects: [{ damage: damage + user.intelligence * 0.5 }]
