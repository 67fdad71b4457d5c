# Nothing here is known to the web app: no class, action, team, icon or difficulty.
format: 1
name: Kitchen Wars
description: Supper fights back.
stats: { heat: 3 }
turns: { initiative: user.heat }

classes:
  cook:
    icon: ladle
    stats: { maxHealth: 40, heat: 9 }
    actions: [stir, season]
  dumpling:
    stats: { maxHealth: 25 }
    actions: [stir]

actions:
  stir:
    effects: [{ damage: user.heat }]
  season:
    description: Pepper for everyone.
    area: all
    params: { pinches: { min: 1, max: 30, whole: true } }
    effects: [{ damage: pinches }]

encounters:
  supper:
    difficulty: spicy
    teams:
      staff: [{ class: cook }]
      menu: [{ class: dumpling, count: 2 }]
