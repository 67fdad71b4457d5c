import { view } from '../../src/index.js';
import { compiled, Trek } from './trek.js';

const RULES = `
  turns: { active: 1 }
  everyone: { actions: [run] }
  classes: { thug: { rewards: { experience: 10 } } }
  actions: { run: { target: self, effects: [{ flee: team }] } }`;
const PARTY = 'party: [{ id: una, class: hero }, { id: bo, class: hero, conditions: [cursed] }]';
const trekOf = (steps) => new Trek(`{ ${PARTY}, steps: ${steps} }`, {}, RULES);
const act = (trek, actor, action, target?) => trek.send('act', { actor, action, target });
const party = (trek) => trek.view.party.map(({ id, position }) => `${id} ${position}`);

it('lets the player pick who begins, and pays the reserves too', () => {
  const trek = trekOf('[{ fight: alley }, { fight: alley }]');
  expect(party(trek)).toEqual(['una field', 'bo reserve']);
  expect([[], ['bob'], ['bo', 'bo']].map((order) => trek.refusal('arrange', { order }))).toEqual([
    'INVALID_ARGUMENT',
    'UNKNOWN_CHARACTER',
    'INVALID_ARGUMENT',
  ]);
  trek.send('arrange', { order: ['bo'] });
  expect(party(trek)).toEqual(['bo field', 'una reserve']);
  expect(trek.view.party[0].conditions).toMatchObject([{ source: 'bo' }]);
  trek.send('proceed');
  expect(view(trek.ruleset, trek.state.fight).order).toEqual(['thug', 'bo']);
  act(trek, 'thug', 'stab', 'bo');
  act(trek, 'bo', 'slay', 'thug');
  expect(trek.view.party).toMatchObject([{ experience: 10 }, { experience: 10 }]);
});

it('lets the party flee only to `ifFled`, and pays for nobody who fled', () => {
  const trek = trekOf(
    '[{ fight: alley, experience: 50, ifFled: [{ text: Away. }], ifLost: [{ text: Down. }] }, { fight: alley }, { fight: alley }]',
  );
  trek.send('proceed');
  act(trek, 'thug', 'stab', 'una');
  act(trek, 'una', 'run');
  expect(trek.view).toMatchObject({ story: ['Away.'], fightsWon: 0, party: [{ health: 70 }, {}] });
  trek.send('proceed');
  act(trek, 'thug', 'wait');
  expect(trek.refusal('act', { actor: 'una', action: 'run' })).toBe('CANNOT_FLEE');
  act(trek, 'una', 'wait');
  act(trek, 'thug', 'run');
  expect(trek.view).toMatchObject({ fightsWon: 1, party: [{ experience: 0 }, { experience: 0 }] });
});

it.each([
  ['steps: [{ effects: [{ flee: team }] }]', 'works only in a fight'],
  ['steps: [{ ifFled: [] }]', 'goes with `fight`'],
  ['steps: [{ join: [{ class: hero, arrives: later }] }]', 'use `join`'],
])('refuses %s', (campaign, mend) =>
  expect(compiled(campaign).problems).toMatchObject([{ message: expect.stringContaining(mend) }]),
);
