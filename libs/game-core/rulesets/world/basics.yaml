# yaml-language-server: $schema=../../rules.schema.json
#
# The world that the adventure and the quest share, in three files that each extend the last:
# how a fight works (this one), then heroes.yaml, then monsters.yaml.
format: 1
translations: { it: ../it/world.yaml }

# A class gives only the stats in which it differs from these.
stats:
  maxHealth: 100 + 10 * (level - 1)
  maxMana: 50 + 5 * (level - 1)
  strength: 10 + 1 * (level - 1)
  intelligence: 10 + 1 * (level - 1)
  agility: 10 + 1 * (level - 1)
  defense: 5 + 1 * (level - 1)
  attackPower: strength
  manaReturn: 0
  speed: agility
  power: 1
  accuracy: 0.9
  evasion: 0
  critChance: 0.08

statLabels:
  defense: { description: Half of it is taken from each hit. }
  attackPower: { description: 'The damage of a plain attack, before defense.' }
  manaReturn: { description: The mana that a plain attack gives back., show: hidden }
  speed: { description: 'With a d20, it sets the order of each round.' }
  power: { description: 'Multiplies all damage dealt, but for poison.', show: percent }
  accuracy:
    description: The chance that a weapon hits, less its target's evasion.
    show: percent
  evasion: { description: Taken from an attacker's accuracy., show: percent }
  critChance:
    name: Critical Chance
    description: That a weapon hits half as hard again.
    show: percent

# Every hit goes through these steps, and players see each by its name.
damage:
  - power: amount * user.power
  - critical: if(critical, amount * 1.5, amount)
  - armour: max(amount - target.defense * 0.5, 1)
  - &resistance { resistance: amount * takes }
  - &whole { round: 'max(round(amount), 1)' }

damageTypes:
  physical: { description: brute force }
  magical: { description: arcane energy }
  ranged: { description: precision strike }
  # Poison takes only the last two steps, so it is the answer to heavy armour.
  poison: { description: creeping venom, damage: [*resistance, *whole] }
defaultDamageType: physical

withoutMana: payHealth

turns:
  initiative: user.speed + d20
  maxRounds: 40

conditions:
  poisoned:
    icon: poison
    description: Each poisoner's dose does its own damage as the bearer's turn begins. Armour does not help.
    duration: 3
    maxStacks: 5
    copies: perSource
    triggers:
      turnStart:
        - damage: stacks(user, 'poisoned', source) * (3 + source.level)
          type: poison
          from: source

  # A stun leaves its bearer steady, so that nobody can be kept out of a whole fight.
  stunned:
    icon: stun
    description: Loses its next turn, and is then steady.
    duration: 1
    skipsTurn: true
    immune: [stunned]
    triggers:
      ended: [{ apply: steady }]
  steady:
    icon: balance
    description: Cannot be stunned.
    duration: 2
    immune: [stunned]

  asleep:
    icon: sleep
    description: Loses its turns, and cannot dodge. Any damage wakes it.
    skipsTurn: true
    triggers:
      damaged: [{ remove: asleep }]

  # An action with one chosen enemy has the tag `aimed`, which is all that a taunt restricts.
  taunted:
    icon: shout
    description: Can aim only at its challenger, and hits a fifth less hard.
    duration: 2
    multiply: { power: 0.8 }
    requires:
      - test: not is('aimed') or target == source or not fielded(source)
        reason: 'Taunted: only the challenger will do'

  guarding:
    icon: shield
    description: Has three times the defense.
    duration: 2
    multiply: { defense: 3 }
  hidden:
    icon: smoke
    description: Much harder to hit with a weapon.
    duration: 2
    add: { evasion: 0.4 }
  marked:
    icon: target
    description: Takes a third more damage.
    duration: 3
    takes: { physical: 1.33, magical: 1.33, ranged: 1.33 }

  # It does nothing itself. The troll's trigger looks for it.
  singed:
    icon: fire
    description: Cannot regenerate.
    duration: 1
  furious:
    icon: rage
    description: Hits a third harder.
    multiply: { power: 1.33 }
