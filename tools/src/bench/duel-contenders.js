// Each contender plays all nine pairings of the reference duel, and returns how many actions that took.
import { readFileSync } from 'node:fs';
import { play, startGame } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { inRepository } from './measure.js';
import { FIREBALL_COST, heroesOf, PAIRINGS, rivalDuel, strike } from './rival-duel.js';
import { requireRival } from './rival.js';

export const DUEL_FILE = inRepository('examples/reference-duel.yaml');

/** @param {number} mana */
const castsFireball = (mana) => mana >= FIREBALL_COST && Math.random() < 0.5;

/**
 * @template Opening
 * @param {Opening[]} openings
 * @param {number} times Enough for reading the clock to cost nothing beside it.
 * @param {(opening: Opening) => number} duel
 */
function repeated(openings, times, duel) {
  return () => {
    let actions = 0;
    for (let i = 0; i < times; i++) for (const opening of openings) actions += duel(opening);
    return actions;
  };
}

export function hardCoded() {
  return repeated(PAIRINGS, 2000, (pairing) => {
    let [user, target] = heroesOf(pairing);
    let actions = 0;
    for (; user.health > 0; actions++) {
      strike(user, target, castsFireball(user.mana));
      const next = target;
      target = user;
      user = next;
    }
    return actions;
  });
}

export function rivalReducer() {
  const { CreateGameReducer, InitializeGame } = requireRival('boardgame.io/internal');
  const reducer = CreateGameReducer({ game: rivalDuel });
  const openings = PAIRINGS.map((setupData) =>
    InitializeGame({ game: rivalDuel, numPlayers: 2, setupData }),
  );
  return repeated(openings, 1, (opening) => {
    let actions = 0;
    for (let state = opening; !state.ctx.gameover; actions++) {
      const playerID = state.ctx.currentPlayer;
      const type = castsFireball(state.G.heroes[playerID].mana) ? 'fireball' : 'attack';
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type, args: [], playerID } });
    }
    return actions;
  });
}

export function purePlay() {
  const loaded = loadRuleset(readFileSync(DUEL_FILE));
  if (!loaded.ok) throw new Error('the reference duel does not load');
  const { ruleset } = loaded;
  const openings = PAIRINGS.map((pairing) => startGame(ruleset, { encounter: pairing.join('-') }));
  return repeated(openings, 100, (opening) => {
    for (let result = opening, actions = 0; ; actions++) {
      if (!result.ok) throw new Error(JSON.stringify(result));
      const { state } = result;
      if (state.outcome) return actions;
      const action = castsFireball(state.characters[actions % 2]?.pools[0] ?? 0)
        ? 'fireball'
        : 'attack';
      const first = actions % 2 === 0;
      result = play(ruleset, state, {
        type: 'act',
        actor: first ? 'a' : 'b',
        action,
        target: first ? 'b' : 'a',
      });
    }
  });
}
