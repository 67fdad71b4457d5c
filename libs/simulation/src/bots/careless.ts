import { reservesOf } from '@turnwright/game-core/internal/engine';
import type { Bot } from './context.js';
import { isHostile } from './standing.js';

/** The share of its choices that it does not think about. */
const HURRIED = 0.4;

/** Plays as `careful`, but often just attacks, with anything and at anyone. It sends in whoever is next. */
export function careless(careful: Bot): Bot {
  return {
    move(scene, user, context) {
      const { dice } = context;
      const attacks = dice.chance(HURRIED)
        ? context.choices(scene, user).filter((choice) => isHostile(scene.state, user, choice))
        : [];
      if (attacks.length === 0) return careful.move(scene, user, context);
      return attacks[dice.roll(1, attacks.length) - 1]!;
    },
    replace: ({ state }, { team }) => reservesOf(state, team)[0]!,
  };
}
