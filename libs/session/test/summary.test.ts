import { rulesets, view, startGame } from '@turnwright/game-core';
import { simulate, watchBattle } from '@turnwright/simulation';
import { summarise } from '../src/index.js';

const ruleset = rulesets.adventure;
const asRelease1 = (events) =>
  JSON.parse(
    JSON.stringify(events, (key, v) => (['lost', 'author'].includes(key) ? undefined : v)),
  );

describe.each([...ruleset.encounters.keys()])('in %s', (encounter) => {
  const { characters } = view(ruleset, startGame(ruleset, { encounter }).state);

  it.each(['a', 'b', 'c'])('counts as the lab does, with the seed %s', (seed) => {
    const report = simulate(ruleset, { encounter, seed, battles: 1 });
    const { events } = watchBattle(ruleset, { encounter, seed: `${seed}/0` });
    const expected = report.characters.map((row) => ({
      id: row.id,
      dealt: expect.closeTo(row.damageDealt, 1),
      taken: expect.closeTo(row.damageTaken, 1),
      healed: expect.closeTo(row.healing, 1),
    }));
    expect(summarise(characters, events)).toMatchObject(expected);
    expect(summarise(characters, asRelease1(events))).toMatchObject(expected);
  });
});

it('credits a fall to an enemy, and not to a friend', () => {
  const characters = ['a', 'a2', 'b'].map((id) => ({ id, team: id[0] }));
  const cause = { kind: 'action', key: 'blast', character: 'a', author: 'a' };
  const events = ['a2', 'b'].map((character) => ({ type: 'defeated', character, cause }));
  expect(summarise(characters, events).map(({ felled }) => felled)).toEqual([1, 0, 0]);
});
