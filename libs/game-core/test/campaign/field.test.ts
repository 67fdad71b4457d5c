import { view } from '../../src/index.js';
import { WAYS } from '../support/scenario.js';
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

describe.each(WAYS)('a party that flees, under %s', (way) => {
  /** The thug hexes someone, and then Una runs. Bo is beside her, and Cy in reserve. */
  function flight(hexed, victim = 'una') {
    const trek = new Trek(
      `
      party: [{ id: una, class: hero }, { id: bo, class: hero }, { id: cy, class: hero }]
      steps: [{ fight: jail, team: heroes, ifFled: [] }, { fight: alley }]`,
      {},
      `
      turns: { active: 2, ${way} }
      everyone: { actions: [run, hex] }
      actions:
        run: { target: self, effects: [{ flee: team }] }
        hex: { target: anyone, effects: [{ apply: hexed }] }
      conditions: { hexed: { ${hexed} } }`,
    );
    trek.send('proceed');
    trek.act('thug', 'hex', victim);
    trek.act('una', 'run');
    if (trek.state.stage === 'fight') trek.act('bo', 'wait');
    expect(trek.state.stage).toBe('beforeFight');
    return trek;
  }

  it.each([
    ['una', 'user'],
    ['una', 'allies'],
    ['thug', 'enemies'],
  ])('gives back what a condition of %s lent to %s', (bearer, to) => {
    for (const wrap of [(verb) => verb, (verb) => `if: user.level > 0, then: [{ ${verb} }]`]) {
      const lend = (grit) => `[{ ${wrap(`change: { grit: ${grit} }`)}, to: ${to} }]`;
      const trek = flight(`triggers: { applied: ${lend(5)}, ended: ${lend(-5)} }`, bearer);
      expect(trek.view.party.map(({ stats }) => stats[0].value)).toEqual([0, 0, 0]);
    }
  });

  it('is out of reach of all else that a condition does as it ends', () =>
    expect(
      flight('triggers: { ended: [{ damage: 9, to: enemies }] }', 'thug').who('una').health,
    ).toBe(100));

  it('is rid of a lasting condition that ends with its source', () => {
    expect(flight('lasts: true').who('una').conditions).toHaveLength(1);
    expect(flight('lasts: true, endsWith: source').who('una').conditions).toEqual([]);
  });
});

it.each(['una', 'bo'])('ends what ends with its source when %s leaves the party', (leaver) => {
  const trek = new Trek(
    `
    party: [{ id: una, class: hero, gear: [ring, ring] }, { id: bo, class: hero, gear: [ring, ring] }]
    steps: [{ choose: [{ name: Part }] }, { leave: [${leaver}] }, { join: [{ id: ${leaver}, class: hero }] }, { fight: alley }]`,
    {},
    `
    slots: { finger: 2 }
    gear: { ring: { slot: finger } }
    conditions: { bond: { lasts: true, endsWith: source, triggers: { ended: [{ summon: hero }] } } }
    actions: { mend: { effects: [{ apply: bond }, { apply: cursed }, { apply: bond, to: user }] } }`,
  );
  trek.act('una', 'mend', 'bo');
  trek.send('choose', { option: 0 });
  expect(trek.view.party).toHaveLength(2);
  expect(trek.who('bo')).toMatchObject({ conditions: [{ key: 'cursed' }], gear: [{}, {}] });
  expect(trek.who('una').conditions).toMatchObject([{ key: 'bond' }]);
});

it.each([
  ['steps: [{ effects: [{ flee: team }] }]', 'works only in a fight'],
  ['steps: [{ ifFled: [] }]', 'goes with `fight`'],
  ['steps: [{ join: [{ class: hero, arrives: later }] }]', 'use `join`'],
])('refuses %s', (campaign, mend) =>
  expect(compiled(campaign).problems).toMatchObject([{ message: expect.stringContaining(mend) }]),
);
