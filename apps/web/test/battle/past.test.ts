import { readFileSync } from 'node:fs';
import { rulesets } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { applyEvent } from '@turnwright/session';
import fc from 'fast-check';
import { localGame } from '../local-game.js';
import { initialBoard } from '../../src/battle/playback/past.js';

const { ruleset: guild } = loadRuleset(readFileSync('e2e/guild.yaml', 'utf8'));
const picture = ({ round, chosen, outcome, characters }) => ({
  round,
  chosen,
  outcome,
  characters: characters.map(({ id, health, maxHealth, mana, pools, alive, conditions }) => ({
    id,
    health,
    maxHealth,
    mana,
    pools,
    alive,
    conditions: conditions.map(({ key, stacks }) => `${key} ${stacks}`).sort(),
  })),
});

it.each([
  ['adventure', rulesets.adventure],
  ['rules with pools, summons and chosen moves', guild],
])('arrives, by events alone, at the view that the engine gives in %s', (_, ruleset) => {
  const encounters = fc.constantFrom(...ruleset.encounters.keys());
  fc.assert(
    fc.property(encounters, fc.nat(), fc.nat(30), (encounter, seed, moves) => {
      const { props, suggest } = localGame({ encounter, seed }, { ruleset });
      for (let made = 0; made < moves && !props.view.outcome; made++) props.send(suggest());
      const board = props.events.reduce(
        (now, event) => applyEvent(now, event),
        initialBoard(props.view, props.events),
      );
      expect(picture(board)).toEqual(picture(props.view));
      if (!props.view.choosesFirst) expect(board.turn).toBe(props.view.turn);
    }),
    { seed: 1, numRuns: 40 },
  );
});
