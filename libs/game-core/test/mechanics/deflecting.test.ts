import { scenario, types } from '../support/scenario.js';

const guarded = (trait) =>
  scenario(
    `
    actions:
      slash: { tags: [melee], effects: [{ damage: 10 }] }
      spark: { let: { bite: target.health / 10 }, effects: [{ damage: bite }] }
    gear: { charm: ${trait} }
    conditions: { asleep: { skipsTurn: true } }`,
    { heroes: [{ id: 'Rolf', health: 50 }], monsters: [{ id: 'Snik', gear: ['charm'] }] },
  );

it('parries in place of the hit, and answers with a blow that is not parried in turn', () => {
  const fight = guarded("{ parries: is('melee'), triggers: { parried: [{ use: slash }] } }");
  expect(types(fight.act('Rolf', 'slash', 'Snik')).slice(0, 4)).toEqual([
    'acted',
    'deflected',
    'acted',
    'damaged',
  ]);
  expect(fight.health('Rolf', 'Snik')).toEqual([40, 100]);
});

it('reflects a strike, and works it out for whom it then lands on', () => {
  const fight = guarded("{ reflects: not is('melee') }");
  fight.act('Rolf', 'spark', 'Snik');
  expect(fight.health('Rolf', 'Snik')).toEqual([45, 100]);
  expect(fight.last('deflected')).toMatchObject({ character: 'Snik', reflected: true });
});

it('deals the type of its gear that hurts most, unless the blow names one', () => {
  const fight = scenario(
    `
    damageTypes: { plain: {}, fire: {}, ice: {} }
    actions: { punch: { effects: [{ damage: 10, type: plain }] } }
    gear: { blade: { deals: [fire, ice] }, hide: { takes: { fire: 0.5, ice: 2 } } }`,
    { heroes: [{ id: 'Rolf', gear: ['blade'] }], monsters: [{ id: 'Snik', gear: ['hide'] }] },
  );
  fight.hit('Rolf', 'Snik');
  fight.wait('Snik');
  fight.act('Rolf', 'punch', 'Snik');
  expect(fight.all('damaged').map(({ damageType, amount }) => [damageType, amount])).toEqual([
    ['ice', 20],
    ['plain', 10],
  ]);
});
