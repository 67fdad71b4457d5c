import { Game } from '../../src/index.js';
import { problemsIn } from '../support/rules.js';
import { Game } from '../../src/index.js';
import { scenario } from '../support/scenario.js';

const RULES = `
  stats: { carries: 0, temper: 100 }
  pools:
    rage: { max: temper, start: 0 }
    potions: { max: carries, shared: true }
  conditions: { calm: { multiply: { temper: 0.1 } } }
  actions:
    stoke: { target: self, params: { by: { min: -500 } }, effects: [{ gain: { rage: by } }] }
    smash: { spends: { rage: 30 }, effects: [{ damage: user.rage }] }
    drink: { target: self, spends: { potions: 1 }, effects: [] }
    soothe: { effects: [{ apply: calm }] }`;

it('is gained and spent, within 0 and its maximum', () => {
  const fight = scenario(RULES);
  expect(fight.refusal('Rolf', 'smash', 'Snik')).toEqual({
    code: 'CANNOT_AFFORD',
    message: 'Smash costs 30 Rage, and Rolf has 0',
  });
  fight.act('Rolf', 'stoke', undefined, { by: 250 });
  expect(fight.last('poolChanged')).toMatchObject({
    amount: 100,
    value: 100,
    max: 100,
    paid: false,
  });
  fight.act('Snik', 'stoke', undefined, { by: -5 });
  expect(fight.action('smash').spends).toEqual([{ pool: 'rage', name: 'Rage', amount: 30 }]);
  fight.act('Rolf', 'smash', 'Snik');
  expect([fight.pool('Rolf', 'rage'), fight.pool('Snik', 'rage'), fight.health('Snik')]).toEqual([
    70, 0, 30,
  ]);
});

it('starts as a member says, and falls with its maximum', () => {
  const fight = scenario(RULES, {
    heroes: ['Rolf'],
    monsters: [{ id: 'Snik', pools: { rage: 50 } }],
  });
  expect(fight.last('joined').pools).toMatchObject([{ key: 'rage', value: 50, max: 100 }]);
  fight.act('Rolf', 'soothe', 'Snik');
  expect(fight.last('poolChanged')).toMatchObject({ amount: -40, value: 10, max: 10 });
});

it('is one for a team when shared, as large as any member makes it', () => {
  const fight = scenario(RULES, {
    heroes: ['Rolf', { id: 'Una', stats: { carries: 2 } }],
    monsters: ['Snik'],
  });
  fight.act('Rolf', 'drink');
  expect(['Rolf', 'Una', 'Snik'].map((id) => fight.pool(id, 'potions'))).toEqual([1, 1, undefined]);
  fight.game.add({
    class: 'fighter',
    id: 'Late',
    team: 'heroes',
    stats: { carries: 9 },
    pools: { rage: 7 },
  });
  expect([fight.pool('Late', 'potions'), fight.pool('Late', 'rage')]).toEqual([1, 7]);
  expect(fight.game.add({ class: 'fighter', team: 'heroes', pools: { rag: 1 } }).refusal.code).toBe(
    'UNKNOWN_POOL',
  );
});

it.each([
  ['stats: { x: 1 }\npools: { x: { max: 1 } }', 'already a stat'],
  ['actions: { a: { spends: { mana: 1 }, effects: [] } }', 'is a `cost`'],
])('refuses %s', (rules, message) => {
  expect(problemsIn(rules)).toEqual([expect.stringContaining(message)]);
});

describe('a shared pool that grows with its holder', () => {
  const rules = (max = '100 * level') => `pools: { gold: { shared: true, max: ${max}, start: 1 } }`;
  const [rich, big] = [
    { id: 'Rolf', pools: { gold: 50 } },
    { id: 'Una', level: 2 },
  ];
  const opened = (heroes = [rich, big], max?) =>
    scenario(rules(max), { heroes, monsters: ['Snik'] });

  it('starts as a member gives it, wherever that member stands', () => {
    expect([opened(), opened([big, rich])].map((fight) => fight.pool('Rolf', 'gold'))).toEqual([
      50, 50,
    ]);
  });

  it('gains what someone brings into a fight under way', () => {
    const fight = opened();
    fight.game.add({ ...fight.game.exportCharacter('Snik'), id: 'Grub', level: 9, team: 'heroes' });
    expect(fight.who('Rolf').pools).toMatchObject([{ value: 51, max: 900 }]);
  });

  it('is restored within a maximum that was lowered since', () => {
    const restored = Game.restore(opened(undefined, '3').game.ruleset, opened().game.state);
    expect(restored.character('Rolf').pools).toMatchObject([{ value: 3, max: 3 }]);
  });
});

describe('what heroes bring to a shared pool', () => {
  const rules = 'pools: { gold: { shared: true, max: 100, start: 5 } }';
  const exported = (gold, ...ids) => {
    const { game } = scenario(rules, {
      heroes: ids.map((id) => ({ id, pools: { gold } })),
      monsters: ['Snik'],
    });
    return ids.map((id) => game.exportCharacter(id));
  };
  const gather = (members) =>
    new Game(scenario(rules).game.ruleset, {
      encounter: 'fight',
      teams: [{ team: 'heroes', members }],
    });

  it.each([
    ['40 and nothing', [...exported(40, 'a'), ...exported(0, 'b')], 40],
    ['40 each', [...exported(40, 'a'), ...exported(40, 'b')], 80],
    ['the 40 that they shared', exported(40, 'a', 'b'), 40],
    [
      "the 40 that they shared, and a stranger's 25",
      [...exported(40, 'a', 'b'), ...exported(25, 'c')],
      65,
    ],
    [
      'the same 40, with no word of whose',
      ['a', 'b'].map((id) => ({ class: 'fighter', id, pools: { gold: 40 } })),
      40,
    ],
  ])('comes out right for %s, in either order', (_, members, gold) => {
    for (const listed of [members, members.toReversed()])
      expect(gather(listed).character('a').pools[0].value).toBe(gold);
  });

  it('is refused when the team cannot hold it all', () => {
    const [a, b] = [...exported(70, 'a'), ...exported(60, 'b')];
    expect(() => gather([a, b])).toThrow("the team 'heroes' brings more Gold than it can hold");
    expect(gather([a]).add({ ...b, team: 'heroes' }).refusal.code).toBe('INVALID_ARGUMENT');
  });
});

it('shows a shared pool only to a team that has a use for it, or whose amount has moved', () => {
  const fight = scenario(
    `
    pools: { gold: { shared: true, max: 99, start: 10 } }
    classes: { wolf: { description: Cares nothing for gold. } }
    actions: { steal: { effects: [{ gain: { gold: -3 } }] } }`,
    { heroes: ['Rolf', { id: 'dog', class: 'wolf' }], monsters: [{ id: 'Snik', class: 'wolf' }] },
  );
  const gold = () => ['Rolf', 'dog', 'Snik'].map((id) => fight.pool(id, 'gold'));
  expect([gold(), fight.last('joined').pools]).toEqual([[10, 10, undefined], []]);
  fight.act('Rolf', 'steal', 'Snik');
  expect(gold()).toEqual([10, 10, 7]);
});
