import * as core from '@turnwright/game-core';
import { Scene } from '@turnwright/game-core/internal/engine';
import { BattleFault, odds, simulate, watchBattle } from '@turnwright/simulation';
import fc from 'fast-check';
import { forecast, playCommand, reachOf, restoreAny, summarise } from '../../src/index.js';
import { fieldOf } from '../../src/internal/hosts.js';
import { generatedCampaigns } from './generated-campaigns.js';
import { generatedRules } from './generated-rules.js';
import {
  compiled,
  expectSame,
  isPlayed,
  law,
  playAtRandom,
  seed,
  TIGHT_LIMITS,
} from './support.js';

const games = fc.oneof(generatedRules, generatedCampaigns);
const text = (value) => JSON.stringify(value);

law('a game that is stored at every command plays the same', 40, games, (definition, pick) => {
  const ruleset = compiled(definition);
  let stored;
  for (const { before, command, state, events } of playAtRandom(ruleset, pick, 40)) {
    if (before) {
      expectSame(text(before), stored);
      const twin = playCommand({ ruleset }, restoreAny(ruleset, JSON.parse(stored)), command);
      expectSame(JSON.parse(text([twin.state, twin.events])), JSON.parse(text([state, events])));
    }
    stored = text(state);
    const pools = core.view(ruleset, fieldOf(state)).characters.flatMap((one) => one.pools);
    expect(pools.filter(({ value, max }) => !(value >= 0 && value <= max))).toEqual([]);
  }
  return stored;
});

law('a hero travels whole to another game', 25, generatedCampaigns, (definition, pick) => {
  const ruleset = compiled(definition);
  const last = [...playAtRandom(ruleset, pick, 30)].at(-1)?.state.party;
  if (!last) return false;
  // The others' conditions end as she leaves, to take back what they lent, so their `ended` may reach her.
  const others = core.view(ruleset, last).characters.filter(({ id }) => id !== 'una');
  const hasEnded = ({ key }) => definition.conditions[key].triggers?.ended?.length > 0;
  if (others.some(({ conditions }) => conditions.some(hasEnded))) return false;
  const hero = core.exportCharacter(ruleset, last, 'una');
  const { state } = core.play(ruleset, core.startGame(ruleset).state, {
    type: 'add',
    ...hero,
    team: 'a',
  });
  const [left, arrived] = [last, state].map((game) => {
    const { health, mana, level, stats, gear, style } = core
      .view(ruleset, game)
      .characters.find(({ id }) => id === 'una');
    return { health, mana, level, stats, gear, style };
  });
  expect(arrived).toEqual(left);
  return true;
});

law(
  'a move is legal by every way of asking, or by none',
  40,
  generatedRules,
  (definition, pick) => {
    const ruleset = compiled(definition);
    const states = [...playAtRandom(ruleset, pick, 10)]
      .map(({ state }) => state)
      .filter(({ outcome }) => !outcome);
    for (const state of states) {
      const {
        turn: actor,
        actions,
        characters,
      } = core.view(ruleset, state, { teams: state.teams });
      const legal = core.legalActions(ruleset, state);
      for (const { id: action, aimed, targets, refusal } of actions) {
        for (const target of aimed ? characters.map(({ id }) => id) : [undefined]) {
          const move = { actor, action, target };
          const isOffered = aimed ? targets.includes(target) : !refusal;
          expect([
            legal.some((other) => other.action === action && other.target === target),
            !core.check(ruleset, state, { type: 'act', ...move }),
            !core.play(ruleset, state, { type: 'act', ...move }).refusal,
            !reachOf(ruleset, state, move).refusal,
          ]).toEqual(Array(4).fill(isOffered));
        }
      }
      const [move, options] = [pick(legal), { budget: 20, samples: 5 }];
      const asked = move.target && odds(ruleset, state, move, options).odds;
      if (asked) expect(forecast(ruleset, state, move, options).odds).toEqual([asked]);
    }
    return states.length > 0;
  },
);

law(
  "the lab's figures are those of a player's summary of the same battle",
  60,
  generatedRules,
  (definition) => {
    const ruleset = compiled(definition);
    const options = { encounter: 'e', bot: 'random' };
    let report;
    try {
      report = simulate(ruleset, { ...options, battles: 1, seed });
    } catch (error) {
      if (error instanceof BattleFault) return isPlayed({ fault: error });
      throw error;
    }
    const { events } = watchBattle(ruleset, { ...options, seed: `${seed}/0` });
    const cast = events
      .filter(({ type }) => type === 'joined')
      .map(({ character: id, team }) => ({ id, team }));
    const summary = summarise(cast, events);
    for (const { id, damageDealt, damageTaken, healing } of report.characters.filter(
      ({ summoned }) => !summoned,
    )) {
      const { dealt = 0, taken = 0, healed = 0 } = summary.find((row) => row.id === id) ?? {};
      // The lab adds up in thousandths.
      for (const gap of [dealt - damageDealt, taken - damageTaken, healed - healing])
        expect(Math.abs(gap)).toBeLessThanOrEqual(events.length / 2000);
    }
    return true;
  },
);

law(
  'no view tells the other team what was chosen',
  60,
  generatedRules.filter(({ turns }) => turns.choose === 'first'),
  (definition, pick) => {
    const ruleset = compiled(definition);
    const choices = [...playAtRandom(ruleset, pick, 12)].filter(
      // A reserve who comes on is seen by all.
      ({ events }) => events.length === 1 && events[0].type !== 'swapped',
    );
    for (const { before, command, state } of choices) {
      const { team } = core.view(ruleset, state).characters.find(({ id }) => id === command.actor);
      const teams = state.teams.filter((other) => other !== team);
      const waited = core.play(ruleset, before, {
        type: 'act',
        actor: command.actor,
        action: 'wait',
      }).state;
      expect(text(core.view(ruleset, state, { teams }))).toBe(
        text(core.view(ruleset, waited, { teams })),
      );
    }
    return choices.length > 0;
  },
);

/** The engine again, which remembers no stat, and whose shared frames start as nonsense. */
function engineWithoutCaches() {
  const source = '../../../game-core/src';
  let engine;
  jest.isolateModules(() => {
    jest.doMock(`${source}/mechanics/stats/stat-cache.ts`, () => ({ statsEntry: () => null }));
    engine = jest.requireActual('@turnwright/game-core');
    Object.assign(jest.requireActual('@turnwright/game-core/internal/format').LIMITS, TIGHT_LIMITS);
    const own = jest.requireActual('@turnwright/game-core/internal/engine');
    expect(own.Scene).not.toBe(Scene);
    const nonsense = {
      target: null,
      source: null,
      values: null,
      amount: NaN,
      cost: NaN,
      takes: NaN,
      critical: true,
      expired: true,
    };
    const poisoned = (scene, user, fields) =>
      Object.assign(new own.Frame(scene, user), nonsense, fields);
    own.Scene.prototype.scratchFrame = function (user, action = null) {
      // Whoever still holds the last one finds it spoilt.
      if (this.spent) Object.assign(this.spent, nonsense, { user: null });
      return (this.spent = poisoned(this, user, { action }));
    };
    own.Scene.prototype.actionFrame = function (user) {
      return poisoned(this, user);
    };
  });
  return engine;
}

const plain = engineWithoutCaches();

law('caches and shared frames change no game', 40, games, (definition, pick) => {
  const drawn = [];
  const record = (items) => items[drawn[drawn.push(pick([...items.keys()])) - 1]];
  const replay = (items) => items[drawn.shift()];
  const played = (engine, choose) => {
    const ruleset = compiled(definition, engine);
    return [...playAtRandom(ruleset, choose, 30, engine)].map((step) =>
      text([step.events, step.state, engine.view(ruleset, fieldOf(step.state))]),
    );
  };
  const usual = played(core, record);
  expectSame(played(plain, replay), usual);
  return usual.length > 1;
});
