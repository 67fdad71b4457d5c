import { scenario } from '../support/scenario.js';

const RULES = `
  classes: { wolf: { actions: [hit] }, slime: { triggers: { defeated: [{ summon: wolf, level: 9 }] } } }
  actions: { call: { target: self, params: { n: { default: 2 } }, effects: [{ summon: wolf, count: n }] } }`;

it("joins the user's team at its level, and acts from the next round", () => {
  const fight = scenario(RULES, { heroes: [{ id: 'Rolf', level: 3 }], monsters: ['Snik'] });
  fight.act('Rolf', 'call');
  expect(fight.who('wolf#2')).toMatchObject({
    name: 'Wolf 2',
    team: 'heroes',
    level: 3,
    summoned: true,
  });
  expect(fight.last('joined').cause).toMatchObject({ key: 'call', character: 'Rolf' });
  fight.act('Snik', 'call');
  expect(fight.game.view()).toMatchObject({
    round: 2,
    order: ['Rolf', 'Snik', 'wolf#1', 'wolf#2', 'wolf#3', 'wolf#4'],
  });
});

it('keeps a team in the fight as its last member falls', () => {
  const fight = scenario(RULES, { heroes: ['Rolf'], monsters: [{ class: 'slime' }] });
  fight.hit('Rolf', 'slime', 100);
  expect([fight.outcome(), fight.who('wolf#1').level]).toEqual([null, 9]);
});

it('brings nothing to a full fight', () => {
  const fight = scenario(RULES);
  fight.act('Rolf', 'call', undefined, { n: 1e9 });
  fight.act('Snik', 'call');
  expect(fight.game.view().characters).toHaveLength(200);
});

it('ends a loop in a fault', () => {
  const fight = scenario(
    'actions: { a: { target: self, effects: [{ summon: fighter }, { use: a }] } }',
  );
  expect(fight.attempt('Rolf', 'a').fault.message).toContain('feed each other');
});

it('numbers a summon after those who have its name already', () => {
  const rules =
    'classes: { wolf: {} }\nactions: { howl: { target: self, effects: [{ summon: wolf, count: 2 }] } }';
  const fight = scenario(rules, { heroes: ['Rolf'], monsters: [{ class: 'wolf' }] });
  fight.act('Rolf', 'howl');
  expect(fight.game.view().characters.map(({ name }) => name)).toEqual([
    'Rolf',
    'Wolf',
    'Wolf 2',
    'Wolf 3',
  ]);
});
