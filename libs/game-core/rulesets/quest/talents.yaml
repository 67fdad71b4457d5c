# yaml-language-server: $schema=../../rules.schema.json
#
# Two branches for each class. A branch is a root of three ranks, a talent from level 4 and a crown
# from level 8. That is five points, which is all that a hero earns.
# The quest's files each extend the last: this one, party.yaml, enemies.yaml, camp.yaml, fights.yaml and ../quest.yaml.
format: 1
extends: ../world/monsters.yaml

stats: { venom: 1 }
bounds:
  maxHealth: { whole: true }
  maxMana: { whole: true }
  intelligence: { whole: true }
statLabels:
  venom: { show: hidden }

# A bot takes the deepest talent that is open, and draws among equals.
talents:
  # The rogue: slow venom, or a quick knife
  bitterLeaf:
    <<: &root { ranks: 3, pick: 1 }
    icon: poison
    description: Poison does 30% more for each rank.
    add: { venom: "0.3 * stacks(user, 'bitterLeaf')" }
  spores:
    <<: &limb { pick: 2 }
    icon: mushroom-gills
    description: A new action, which poisons every enemy.
    needs: has(user, 'bitterLeaf') and user.level >= 4
    actions: [spores]
  rupture:
    <<: &crown { pick: 3 }
    icon: bleeding-wound
    description: A new action, which hits harder for each stack of poison.
    needs: has(user, 'spores') and user.level >= 8
    actions: [rupture]
  keenEdge:
    <<: *root
    icon: dagger
    description: More critical hits for each rank.
    add: { critChance: "0.12 * stacks(user, 'keenEdge')" }
  riposte:
    <<: *limb
    icon: sword-clash
    description: Parries one weapon's blow in four, and strikes back.
    needs: has(user, 'keenEdge') and user.level >= 4
    parries: is('aimed') and not is('spell') and chance(0.25)
    triggers: { parried: [{ use: attack }] }
  flurry:
    <<: *crown
    icon: thrown-daggers
    description: A new action, which cuts three times.
    needs: has(user, 'riposte') and user.level >= 8
    actions: [flurry]

  # The warrior: a wall, or an axe
  thickHide:
    <<: *root
    icon: armour
    description: 9% more health for each rank.
    multiply: { maxHealth: "1 + 0.09 * stacks(user, 'thickHide')" }
  bodyguard:
    <<: *limb
    icon: shield
    description: Steps in front of a friend who is below half health, one time in two.
    needs: has(user, 'thickHide') and user.level >= 4
    covers: target.health < target.maxHealth / 2 and user.health > target.health and chance(0.5)
  shieldWall:
    <<: *crown
    icon: shield-echoes
    description: A new action, which shields the whole party.
    needs: has(user, 'bodyguard') and user.level >= 8
    actions: [shieldWall]
  heavyHand:
    <<: *root
    icon: axe
    description: 15% more damage for each rank.
    multiply: { power: "1 + 0.15 * stacks(user, 'heavyHand')" }
  secondWind:
    <<: *limb
    icon: health
    description: Recovers a third of the damage that it deals.
    needs: has(user, 'heavyHand') and user.level >= 4
    triggers: { dealt: [{ if: user.health < user.maxHealth, heal: round(amount / 3) }] }
  timber:
    <<: *crown
    name: Timber!
    icon: axe-in-stump
    description: A new action, which is one enormous blow.
    needs: has(user, 'secondWind') and user.level >= 8
    actions: [timber]

  # The mage: fire, or the hedge
  kindling:
    <<: *root
    icon: fire
    description: 8% more damage for each rank.
    multiply: { power: "1 + 0.08 * stacks(user, 'kindling')" }
  embers:
    <<: *limb
    icon: burning-embers
    description: Magic leaves its target burning.
    needs: has(user, 'kindling') and user.level >= 4
    triggers: { dealt: [{ if: is('magical'), apply: burning, to: target }] }
  wildfire:
    <<: *crown
    icon: wildfires
    description: A new action, which burns every enemy.
    needs: has(user, 'embers') and user.level >= 8
    actions: [wildfire]
  deepWell:
    <<: *root
    icon: mana
    description: 30% more mana and stronger healing for each rank.
    multiply:
      maxMana: 1 + 0.3 * stacks(user, 'deepWell')
      intelligence: 1 + 0.3 * stacks(user, 'deepWell')
  barkskin:
    <<: *limb
    icon: oak-leaf
    description: A new action, which shields a friend and keeps the turn.
    needs: has(user, 'deepWell') and user.level >= 4
    actions: [barkskin]
  greenRain:
    <<: *crown
    icon: raining
    description: A new action, which heals the whole party.
    needs: has(user, 'barkskin') and user.level >= 8
    actions: [greenRain]

  # The archer: one quarry, or all of them
  steadyAim:
    <<: *root
    icon: target
    description: 8% more damage for each rank.
    multiply: { power: "1 + 0.08 * stacks(user, 'steadyAim')" }
  pinningShot:
    <<: *limb
    icon: arrow-scope
    description: A new action, which stuns.
    needs: has(user, 'steadyAim') and user.level >= 4
    actions: [pinningShot]
  heartShot:
    <<: *crown
    icon: pierced-heart
    description: A new action, which is always critical on the marked.
    needs: has(user, 'pinningShot') and user.level >= 8
    actions: [heartShot]
  lightFoot:
    <<: *root
    icon: footsteps
    description: Dodges more, and has more mana, for each rank.
    add: { evasion: "0.08 * stacks(user, 'lightFoot')", maxMana: "15 * stacks(user, 'lightFoot')" }
  barbs:
    <<: *limb
    icon: barbed-arrow
    description: Every arrow leaves its target bleeding.
    needs: has(user, 'lightFoot') and user.level >= 4
    triggers: { dealt: [{ if: is('ranged'), apply: bleeding, to: target }] }
  hail:
    <<: *crown
    icon: arrows
    description: A new action, which shoots every enemy.
    needs: has(user, 'barbs') and user.level >= 8
    actions: [hail]

  # The dog: teeth, or heart
  strongJaws:
    <<: *root
    icon: fangs
    description: 12% more damage for each rank.
    multiply: { power: "1 + 0.12 * stacks(user, 'strongJaws')" }
  worry:
    <<: *limb
    icon: claw
    description: A new action, which leaves its target bleeding.
    needs: has(user, 'strongJaws') and user.level >= 4
    actions: [worry]
  takedown:
    <<: *crown
    icon: jumping-dog
    description: A new action, which bites hard and stuns.
    needs: has(user, 'worry') and user.level >= 8
    actions: [takedown]
  thickCoat:
    <<: *root
    icon: dog
    description: 20% more health for each rank.
    multiply: { maxHealth: "1 + 0.2 * stacks(user, 'thickCoat')" }
  bark:
    <<: *limb
    icon: shout
    description: A new action, which weakens every enemy.
    needs: has(user, 'thickCoat') and user.level >= 4
    actions: [bark]
  goodDog:
    <<: *crown
    icon: paw-heart
    description: A new action, which gets a fallen friend up.
    needs: has(user, 'bark') and user.level >= 8
    actions: [wetNose]

  # The forager: what heals, or what stings
  fullBasket:
    <<: *root
    icon: basket
    description: Berries heal 25% more for each rank.
    multiply: { intelligence: "1 + 0.25 * stacks(user, 'fullBasket')" }
  brambleTea:
    <<: *limb
    icon: teapot-leaves
    description: A new action, which restores mana and keeps the turn.
    needs: has(user, 'fullBasket') and user.level >= 4
    actions: [brambleTea]
  harvest:
    <<: *crown
    icon: berries-bowl
    description: A new action, which gives berries to the whole party.
    needs: has(user, 'brambleTea') and user.level >= 8
    actions: [harvest]
  goodArm:
    <<: *root
    icon: sling
    description: 12% more damage for each rank.
    multiply: { power: "1 + 0.12 * stacks(user, 'goodArm')" }
  puffball:
    <<: *limb
    icon: dust-cloud
    description: A new action, which makes every enemy miss more often.
    needs: has(user, 'goodArm') and user.level >= 4
    actions: [puffball]
  hornets:
    <<: *crown
    icon: wasp-sting
    description: A new action, which stings five times.
    needs: has(user, 'puffball') and user.level >= 8
    actions: [hornets]

actions:
  spores:
    icon: mushroom-gills
    description: Adds a stack of poison to every enemy, and keeps the turn.
    area: all
    cost: 10
    cooldown: 2
    endsTurn: false
    effects: [{ apply: poisoned, stacks: 1 }]
  rupture:
    <<: &weapon
      tags: [aimed]
      hit: has(target, 'asleep') or chance(user.accuracy - target.evasion)
    icon: bleeding-wound
    description: A cut that is 40% stronger for each stack of poison in its target.
    cost: 10
    cooldown: 1
    effects:
      - damage: user.attackPower * (1 + 0.4 * stacks(target, 'poisoned')) + d6
        critical: &crits chance(user.critChance)
  flurry:
    <<: *weapon
    icon: thrown-daggers
    description: Three quick cuts, any of which may be critical.
    cost: 15
    cooldown: 2
    strikes: 3
    effects: [{ damage: user.attackPower * 0.7 + d6, critical: *crits }]

  shieldWall:
    icon: shield-echoes
    description: Shields each of the party from a sixth of your health in damage.
    target: ally
    area: all
    cost: 15
    cooldown: 3
    effects: [{ apply: shielded, stacks: user.maxHealth / 6 }]
  timber:
    <<: *weapon
    name: Timber!
    icon: axe-in-stump
    description: A blow of more than twice the strength.
    cost: 15
    cooldown: 2
    effects: [{ damage: user.attackPower * 2.2 + 2d6, critical: *crits }]

  wildfire:
    icon: wildfires
    description: Burns every enemy, and never misses.
    tags: [spell]
    area: all
    cost: 60
    cooldown: 1
    effects: [{ damage: 7 * user.level, type: magical }]
  barkskin:
    icon: oak-leaf
    description: Shields a friend from some damage.
    tags: [spell]
    target: ally
    cost: 10
    cooldown: 1
    endsTurn: false
    effects: [{ apply: shielded, stacks: user.intelligence * 0.85 }]
  greenRain:
    icon: raining
    description: Heals the whole party, and cures poison.
    tags: [spell]
    target: ally
    area: all
    cost: 55
    cooldown: 2
    effects: [{ heal: round(user.intelligence * 1.2) }, { remove: poisoned }]

  pinningShot:
    <<: *weapon
    icon: arrow-scope
    description: A shot that stuns.
    cost: 15
    cooldown: 3
    effects: [{ damage: user.attackPower + d6, type: ranged, critical: *crits }, { apply: stunned }]
  heartShot:
    <<: *weapon
    icon: pierced-heart
    description: A heavy shot. Always critical on the marked.
    cost: 15
    cooldown: 2
    effects:
      - damage: user.attackPower * 1.5 + d6
        type: ranged
        critical: has(target, 'marked') or chance(user.critChance)
  hail:
    <<: *weapon
    icon: arrows
    description: An arrow for every enemy.
    tags: []
    area: all
    cost: 20
    cooldown: 1
    effects: [{ damage: user.attackPower + d6, type: ranged, critical: *crits }]

  worry:
    <<: *weapon
    icon: claw
    description: A bite that adds three stacks of bleeding.
    cooldown: 1
    effects: [{ damage: user.attackPower + d6, critical: *crits }, { apply: bleeding, stacks: 3 }]
  takedown:
    <<: *weapon
    icon: jumping-dog
    description: A hard bite that stuns.
    cooldown: 3
    effects: [{ damage: user.attackPower * 1.5 + d6, critical: *crits }, { apply: stunned }]
  bark:
    icon: shout
    description: Every enemy hits a quarter less hard for two turns.
    area: all
    cooldown: 3
    effects: [{ apply: rattled }]
  wetNose:
    icon: paw-heart
    description: A fallen friend gets up with half of their health.
    target: fallenAlly
    uses: 1
    effects: [{ revive: round(target.maxHealth / 2) }]

  brambleTea:
    icon: teapot-leaves
    description: Restores a third of a friend's mana.
    target: ally
    requires: [{ test: target.mana < target.maxMana, reason: Nobody is short of mana }]
    cooldown: 2
    endsTurn: false
    effects: [{ mana: round(target.maxMana / 3) }]
  harvest:
    icon: berries-bowl
    description: The whole party recovers health for three turns.
    target: ally
    area: all
    cost: 30
    cooldown: 3
    effects: [{ apply: fed }]
  puffball:
    icon: dust-cloud
    description: Every enemy's weapon misses more often for two turns.
    area: all
    cost: 15
    cooldown: 3
    effects: [{ apply: sneezing }]
  hornets:
    icon: wasp-sting
    description: Five stings, each at a random enemy. Armour does not help.
    area: random
    strikes: 5
    cost: 25
    cooldown: 2
    effects: [{ damage: user.attackPower * user.power * 0.45, type: poison }]

conditions:
  # Mappings merge, so the rest of the world's poison stays as it is.
  poisoned:
    triggers:
      turnStart:
        - damage: stacks(user, 'poisoned', source) * (3 + source.level) * source.venom
          type: poison
          from: source
  burning:
    icon: burning-embers
    description: Takes magical damage as its turn begins.
    duration: 2
    triggers:
      turnStart: [{ damage: 6 + 2 * source.level, type: magical, from: source }]
  bleeding:
    icon: bleeding-wound
    description: Takes damage for each stack as its turn begins. Armour does not help.
    duration: 2
    maxStacks: 3
    triggers:
      turnStart:
        - {
            damage: "stacks(user, 'bleeding') * (1 + source.level * 0.6)",
            type: poison,
            from: source,
          }
  shielded:
    icon: shield-echoes
    description: Each stack takes one point of damage.
    duration: 3
    absorbs: true
  rattled:
    icon: shout
    description: Hits a quarter less hard.
    duration: 2
    multiply: { power: 0.75 }
  sneezing:
    icon: dust-cloud
    description: Its weapon misses much more often.
    duration: 2
    add: { accuracy: -0.35 }
  fed:
    icon: berries-bowl
    description: Recovers health as its turn begins.
    duration: 3
    triggers:
      turnStart: [{ heal: round(source.intelligence), from: source }]
