import { rulesets } from '@turnwright/game-core';
import fc from 'fast-check';
import { localGame } from '../local-game.js';
import { advance, initialBoard } from '../../src/battle/board.js';
import { verdictOf } from '../../src/battle/verdict.js';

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
        (now, event) => advance(now, event, props.labels),
        initialBoard(props.view, props.events),
      );
      expect(picture(board)).toEqual(picture(props.view));
    }),
    { seed: 1, numRuns: 40 },
  );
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
