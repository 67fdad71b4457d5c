import { PARTY, scenario } from '../support/scenario.js';
import { problemsIn } from '../support/rules.js';

const amounts = (fight) => fight.all('damaged').map(({ amount }) => amount);

it('computes `let` in order, once a strike, and shares it among the targets', () => {
  const fight = scenario(
    `
    stats: { maxHealth: 1000000 }
    actions:
      storm:
        area: all
        strikes: 2
        let: { roll: d10000, big: roll > 0, total: "if(big, roll + 1, 0)" }
        effects: [{ damage: total }]`,
    PARTY,
  );
  fight.act('Rolf', 'storm');
  const [a, b, c, d] = amounts(fight);
  expect([b, d]).toEqual([a, c]);
  expect(a).not.toBe(c);
});

it('lets `let` see the target, unless the area is all', () => {
  const fight = scenario(
    'actions: { halve: { area: random, strikes: 2, let: { half: target.health / 2 }, effects: [{ damage: half }] } }',
  );
  fight.act('Rolf', 'halve');
  expect(amounts(fight)).toEqual([50, 25]);
  expect(
    problemsIn('actions: { a: { area: all, let: { x: target.health }, effects: [] } }'),
  ).toEqual([expect.stringContaining("with `area: all`, `let` cannot use 'target'")]);
});

it('tests `hit` for each target, and runs `after` once, hit or miss', () => {
  const fight = scenario(
    `
    actions:
      sweep: { area: all, hit: target.level > 1, effects: [{ damage: 5 }], after: [{ damage: 1 }] }`,
    { heroes: ['Rolf'], monsters: ['Snik', { id: 'Grub', level: 2 }] },
  );
  fight.act('Rolf', 'sweep');
  expect(fight.all('missed')).toMatchObject([{ character: 'Snik' }]);
  expect(fight.health('Rolf', 'Snik', 'Grub')).toEqual([99, 100, 95]);
  fight.act('Snik', 'sweep');
  expect(fight.health('Rolf', 'Snik')).toEqual([99, 99]);
});

it('gives `after` all the health that the targets lost, without overkill or recoil', () => {
  const fight = scenario(
    'actions: { feast: { area: all, effects: [{ damage: 30 }, { damage: 1, to: user }], after: [{ heal: amount }] } }',
    { heroes: [{ id: 'Rolf', health: 10 }], monsters: [{ id: 'Snik', health: 5 }, 'Grub'] },
  );
  fight.act('Rolf', 'feast');
  expect(fight.last('healed')).toMatchObject({ character: 'Rolf', amount: 35 });
});

it('stops striking when every target has fallen', () => {
  const fight = scenario('actions: { flurry: { strikes: 9, effects: [{ damage: 40 }] } }', PARTY);
  fight.act('Rolf', 'flurry', 'Snik');
  expect(amounts(fight)).toEqual([40, 40, 40]);
});

it('stops striking when the user has fallen', () => {
  const fight = scenario(
    'actions: { frenzy: { strikes: 9, effects: [{ damage: 1 }, { damage: 50, to: user }] } }',
  );
  fight.act('Rolf', 'frenzy', 'Snik');
  expect(fight.health('Rolf', 'Snik')).toEqual([0, 98]);
});

it('takes params within their range, and otherwise their default', () => {
  const fight = scenario(
    'actions: { zap: { params: { volts: { min: 2, max: 9, default: 4, whole: true } }, effects: [{ damage: volts }] } }',
  );
  for (const params of [
    { volts: 1 },
    { volts: 10 },
    { volts: 2.5 },
    { volts: '3' },
    { amps: 3 },
    7,
  ])
    expect(fight.refusal('Rolf', 'zap', 'Snik', params).code).toBe('INVALID_ARGUMENT');
  fight.act('Rolf', 'zap', 'Snik');
  fight.act('Snik', 'zap', 'Rolf', { volts: 9 });
  expect(amounts(fight)).toEqual([4, 9]);
});

it.each(['cost: d4', 'requires: chance(0.5)', 'uses: "between(1, 2)"'])(
  'refuses chance in %s',
  (key) => {
    expect(problemsIn(`actions: { a: { ${key}, effects: [] } }`)).toEqual([
      expect.stringContaining('may not use chance'),
    ]);
  },
);

it('keeps the key `wait` for waiting', () => {
  expect(problemsIn('actions: { wait: { effects: [] } }')).toEqual([
    '2:12: every character can already wait. Choose another key',
  ]);
});

it.each([{ param: { power: 9 } }, { power: 9 }])(
  'refuses params in the wrong place: %j',
  (stray) => {
    const move = { actor: 'Rolf', action: 'hit', target: 'Snik' };
    const { game } = scenario();
    expect(game.act({ ...move, ...stray }).refusal.message).toContain(
      'Write `params: { power: … }`',
    );
    expect(game.act({ ...move, note: 'mine' }).ok).toBe(true);
  },
);
