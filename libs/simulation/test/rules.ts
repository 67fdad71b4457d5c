import { compileRuleset, startGame, type Ruleset } from '@turnwright/game-core';

export function compiled(definition: object): Ruleset {
  const result = compileRuleset({ format: 1, ...definition });
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return result.ruleset;
}

export function opening(ruleset: Ruleset, encounter = 'duel', seed = 1) {
  const started = startGame(ruleset, { encounter, seed });
  if (!started.ok) throw new Error(JSON.stringify(started));
  return started.state;
}

/**
 * Two who fell each other with one hit, at chances `p` and `q`. The first wins with the chance
 * p / (1 - (1 - p)(1 - q)), and the number of rounds is geometric.
 */
export const standoff = (p = 0.3, q = 0.5, more: object = {}) =>
  compiled({
    constants: { p, q },
    stats: { maxHealth: 1, aim: 0 },
    classes: { gunner: { actions: ['shoot'] } },
    actions: { shoot: { hit: 'chance(user.aim)', effects: [{ damage: 1 }] } },
    encounters: {
      duel: {
        teams: {
          first: [{ id: 'a', class: 'gunner', stats: { aim: 'p' } }],
          second: [{ id: 'b', class: 'gunner', stats: { aim: 'q' } }],
        },
        ...more,
      },
    },
  });

export const firstWins = (p: number, q: number) => p / (1 - (1 - p) * (1 - q));

/** `a` has the given actions, and acts first. Every foe hits back for its `punch`. */
export function arena(
  actions: Record<string, object>,
  more: { allies?: object[]; foes?: object[]; self?: object; conditions?: object } = {},
) {
  return compiled({
    stats: { maxMana: 100, punch: 10 },
    classes: { hero: { actions: Object.keys(actions) }, brute: { actions: ['punch'] } },
    actions: { ...actions, punch: { effects: [{ damage: 'user.punch' }] } },
    conditions: more.conditions,
    encounters: {
      duel: {
        teams: {
          first: [{ id: 'a', class: 'hero', ...more.self }, ...(more.allies ?? [])],
          second: more.foes ?? [{ id: 'b', class: 'brute' }],
        },
      },
    },
  });
}
