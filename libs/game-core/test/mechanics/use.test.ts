import { PARTY, scenario } from '../support/scenario.js';

it('plays other actions for nothing, each with its own hit, until the target falls', () => {
  const fight = scenario(
    `
    classes: { fighter: { actions: [maul] } }
    actions:
      bite: { cost: 50, uses: 0, hit: false, effects: [{ damage: 1 }] }
      claw: { effects: [{ damage: 60 }] }
      maul: { effects: [{ use: bite }, { use: claw }, { use: claw }, { use: claw }], after: [{ change: { maxHealth: amount } }] }`,
    PARTY,
  );
  fight.act('Rolf', 'maul', 'Snik');
  expect(fight.all('acted').map(({ action, cause }) => [action, cause?.key])).toEqual([
    ['maul', undefined],
    ['bite', 'maul'],
    ['claw', 'maul'],
    ['claw', 'maul'],
  ]);
  expect([fight.all('missed').length, fight.who('Rolf').maxHealth]).toEqual([1, 200]);
});

it('lets an area or self action pick its own targets, and passes over one that has none', () => {
  const fight = scenario(
    `
    actions:
      nova: { area: all, effects: [{ damage: 10 }] }
      rest: { target: self, effects: [{ damage: 1 }] }
      never: { requires: false, effects: [{ damage: 50 }] }
      all: { effects: [{ use: nova, to: enemies }, { use: rest }, { use: never }] }`,
    PARTY,
  );
  fight.act('Rolf', 'all', 'Snik');
  expect(fight.health('Rolf', 'Una', 'Snik', 'Grub')).toEqual([99, 100, 90, 90]);
});

it('counters the attacker, and is not countered', () => {
  const fight = scenario(`
    everyone: { triggers: { struck: [{ if: true, then: [{ use: riposte }] }] } }
    actions: { riposte: { effects: [{ damage: 3 }] } }`);
  fight.hit('Rolf', 'Snik');
  expect(fight.health('Rolf', 'Snik')).toEqual([97, 90]);
});

it('forces a move on someone who loses the turn', () => {
  const fight = scenario(
    `
    conditions:
      berserk: { skipsTurn: true, duration: 1, triggers: { turnStart: [{ use: club }, { use: club, to: user }] } }
    actions: { club: { strikes: 2, effects: [{ damage: 4 }] } }`,
    { heroes: [{ id: 'Rolf', conditions: ['berserk'] }], monsters: ['Snik'] },
  );
  expect([fight.health('Rolf', 'Snik'), fight.whoseTurn()]).toEqual([[92, 92], 'Snik']);
});

it.each(['[{ use: a }]', '[{ use: a }, { use: a }]'])('ends the loop %s in a fault', (effects) => {
  const { fault } = scenario(`actions: { a: { effects: ${effects} } }`).attempt(
    'Rolf',
    'a',
    'Snik',
  );
  expect(fault).toMatchObject({
    path: 'actions.a.effects.0',
    message: expect.stringContaining('feed each other'),
  });
});
