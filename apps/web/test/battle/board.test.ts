import { rulesets } from '@turnwright/game-core';
import fc from 'fast-check';
import { localGame } from '../local-game.js';
import { advance, openingBoard } from '../../src/battle/board.js';
import { forecastOf } from '../../src/battle/forecast.js';
import { deedsOf, verdictOf } from '../../src/battle/summary.js';

const encounters = fc.constantFrom(...rulesets.adventure.encounters.keys());
const picture = ({ round, turn, outcome, characters }) => ({
  round,
  turn,
  outcome,
  characters: characters.map(({ id, health, maxHealth, mana, alive, conditions }) => ({
    id,
    health,
    maxHealth,
    mana,
    alive,
    conditions: conditions.map(({ key, stacks }) => `${key} ${stacks}`).sort(),
  })),
});

it('arrives, by events alone, at the view that the engine gives', () => {
  fc.assert(
    fc.property(encounters, fc.nat(), fc.nat(30), (encounter, seed, moves) => {
      const { props, suggest } = localGame({ encounter, seed });
      for (let made = 0; made < moves && !props.view.outcome; made++) props.send(suggest());
      const board = props.events.reduce(
        (now, event) => advance(now, event, props.catalogue),
        openingBoard(props.view, props.events),
      );
      expect(picture(board)).toEqual(picture(props.view));
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('credits poison to whoever applied it, and not to who bears it', () => {
  const cause = (kind, key, character) => ({ kind, key, character });
  const events = [
    { type: 'damaged', character: 'orc', amount: 10, cause: cause('action', 'stab', 'vex') },
    {
      type: 'conditionApplied',
      character: 'orc',
      condition: 'poisoned',
      cause: cause('action', 'stab', 'vex'),
    },
    { type: 'healed', character: 'vex', amount: 7, cause: cause('action', 'heal', 'mira') },
    { type: 'damaged', character: 'orc', amount: 4, cause: cause('condition', 'poisoned', 'orc') },
    { type: 'defeated', character: 'orc', cause: cause('condition', 'poisoned', 'orc') },
  ];
  expect(['vex', 'mira', 'orc'].map((id) => deedsOf(id, events))).toEqual([
    { dealt: 14, taken: 0, healed: 0, felled: 1 },
    { dealt: 0, taken: 0, healed: 7, felled: 0 },
    { dealt: 0, taken: 14, healed: 0, felled: 0 },
  ]);
});

it.each([
  ['heroes', ['heroes'], 'Victory'],
  ['monsters', ['heroes'], 'Defeat'],
  ['monsters', [], 'Victory for Monsters'],
  ['red', ['blue', 'red'], 'Victory for Red'],
  [null, ['heroes'], 'A draw'],
])('calls a win for %s, to a player of %j, %s', (winner, teams, title) => {
  expect(verdictOf({ winner }, teams).title).toBe(title);
});

it('leaves a miss out of the damage range, and marks sampled odds', () => {
  const damage = [0, 12, 15, 24].map((amount) => ({ amount, chance: 0.25 }));
  const odds = { exact: false, hitChance: 0.75, defeatChance: 0.25, damage };
  expect(forecastOf(odds)).toEqual({ hit: '~75%', damage: '12–24', defeat: '~25%' });
});
