// The best that any player can do in a small fight, by trying every move and every fall of the dice.
import { cloneState, Scene, seedRandom, takeTurn } from '@turnwright/game-core/internal/engine';
import { findBot } from '../src/bots/bots.js';
import { BotContext, targetOf, WAITING } from '../src/bots/context.js';
import { EveryDraw } from '../src/bots/every-draw.js';
import { opening } from './rules.js';

/** The first team's chance to win, against enemies whose tactics leave nothing to chance. */
export function bestWinRate(ruleset) {
  const context = new BotContext(seedRandom(0));
  const enemy = findBot(ruleset, 'duel', 'tactics');
  const known = new Map();

  function after(state, choice) {
    const dice = new EveryDraw(1000);
    let sum = 0;
    do {
      const scene = new Scene(ruleset, cloneState(state));
      scene.dice = dice;
      takeTurn(
        scene,
        scene.state.characters[state.current],
        choice.action,
        targetOf(scene, choice),
      );
      sum += dice.chanceOfPlay * valueOf(scene.state);
    } while (dice.advance());
    return sum;
  }

  const matters = ({ id, cooldown }) => cooldown > 0 || ruleset.actionsByKey.get(id).uses;

  function valueOf(state) {
    if (state.outcome) return Number(state.outcome.winner === state.teams[0]);
    const parts = state.characters.map(({ health, pools, held, spent }) => [
      health,
      pools,
      held,
      spent.filter(matters).map(({ id, cooldown }) => id + cooldown),
    ]);
    const key = JSON.stringify([state.round, state.current, parts]);
    if (!known.has(key)) {
      const [scene, user] = [new Scene(ruleset, state), state.characters[state.current]];
      const choices =
        user.team === 0
          ? [WAITING, ...context.choices(scene, user)]
          : [enemy.move(scene, user, context)];
      known.set(key, Math.max(...choices.map((choice) => after(state, choice))));
    }
    return known.get(key);
  }

  return valueOf(opening(ruleset));
}
