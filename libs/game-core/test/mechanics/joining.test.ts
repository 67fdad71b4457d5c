import { scenario } from '../support/scenario.js';
import { problemsIn } from '../support/rules.js';

const versus = (monsters, rules = '', encounter?) =>
  scenario(rules, { heroes: ['Rolf'], monsters }, encounter);

it('takes an id from the name, else the class, and numbers copies', () => {
  const fight = versus([
    { name: 'Old Tom' },
    { name: null },
    { id: 'imp', count: 2 },
    { id: 'boss', count: 1 },
  ]);
  expect(
    fight.game
      .view()
      .characters.slice(1)
      .map(({ id, name }) => [id, name]),
  ).toEqual([
    ['Old Tom', 'Old Tom'],
    ['fighter', 'Mighty Magician'],
    ['imp1', 'Imp 1'],
    ['imp2', 'Imp 2'],
    ['boss', 'Boss'],
  ]);
});

it('starts a member as it says', () => {
  const fight = versus(
    [
      {
        id: 'Snik',
        level: 3,
        health: 'maxHealth / 4',
        mana: 500,
        actions: ['spit'],
        conditions: [{ condition: 'sick', stacks: 2, duration: 4 }],
      },
    ],
    `
    stats: { maxMana: 20 }
    classes: { fighter: { actions: [hit] } }
    conditions: { sick: { maxStacks: 5 } }
    actions: { spit: { effects: [] } }`,
  );
  expect(fight.who('Snik')).toMatchObject({
    level: 3,
    health: 25,
    mana: 20,
    conditions: [{ stacks: 2, turns: 4, source: 'Snik' }],
  });
  expect(fight.action('spit')).toBeUndefined();
  fight.wait('Rolf');
  expect(fight.game.view().actions.map(({ id }) => id)).toEqual(['hit', 'spit']);
});

it('leaves out a member with a count of 0, who is not alive', () => {
  const call = {
    target: 'self',
    effects: [
      { damage: 1, to: 'dog' },
      { if: 'not alive(dog)', damage: 2 },
    ],
  };
  const fight = versus(
    [
      { id: 'Snik', actions: ['call'] },
      { id: 'dog', count: 0 },
    ],
    '',
    { actions: { call } },
  );
  fight.wait('Rolf');
  fight.act('Snik', 'call');
  expect(fight.all('damaged')).toMatchObject([{ character: 'Snik', amount: 2 }]);
  expect(fight.game.view().characters).toHaveLength(2);
});

describe('a bystander', () => {
  const camp = () =>
    versus(
      [
        { id: 'Snik', actions: ['kick'] },
        { id: 'Mule', bystander: true, conditions: ['tired'] },
      ],
      'actions: { quake: { target: anyone, area: all, effects: [{ damage: 1 }], after: [{ damage: 1, to: enemies }] } }',
      {
        actions: { kick: { target: 'self', effects: [{ damage: 'Rolf.level * 5', to: 'Mule' }] } },
        conditions: { tired: { triggers: { turnEnd: [{ damage: 'Snik.level' }] } } },
      },
    );

  it('is reached only by its id, and takes turns in which it fires triggers and waits', () => {
    const fight = camp();
    fight.act('Rolf', 'quake');
    expect(fight.health('Mule')).toBe(100);
    fight.act('Snik', 'kick');
    expect([fight.health('Mule'), fight.whoseTurn()]).toEqual([94, 'Rolf']);
  });

  it('does not keep its team alive', () => {
    const fight = camp();
    fight.hit('Rolf', 'Snik', 100);
    expect(fight.outcome()).toEqual({ winner: 'heroes' });
  });
});

const encounter = (more, monsters = '[{ class: c, id: y }]') => `
  classes: { c: {} }
  encounters:
    e:
      teams: { a: [{ class: c, id: x }], b: ${monsters} }
      ${more}`;

it.each([
  [encounter('', '[{ class: c, id: x }]'), "another member has the id 'x'"],
  [encounter('', '[]'), 'a team needs at least one member'],
  [encounter('wins: { z: true }'), "unknown team 'z'"],
  [encounter('wins: { a: chance(0.5) }'), '`wins` may not use chance'],
  [encounter('expect: { team: a }'), 'needs a `winRate`, `rounds` or `health`'],
  [
    encounter('expect: [{ team: a, winRate: [0.5, 70] }]'),
    'winRate must be a number from 0.5 to 1, not 70',
  ],
  [encounter('expect: { team: a, bot: gready, rounds: [1, 2] }'), "Did you mean 'greedy'?"],
  [encounter('strategies: { random: [] }'), "'random' is a built-in bot"],
  [encounter('strategies: { s: [{ use: fly }] }'), "unknown action 'fly'"],
  [
    encounter('') + '\n  actions: { peek: { requires: alive(x), effects: [] } }',
    "unknown name 'x'",
  ],
])('refuses a mistake in an encounter (%#)', (rules, message) => {
  expect(problemsIn(rules)).toEqual([expect.stringContaining(message)]);
});

it("lets a starting condition's duration read the health that its bearer starts with", () => {
  const fight = versus(
    [{ id: 'Snik', health: 30, conditions: ['dazed'] }],
    'conditions: { dazed: { duration: user.health / 10 } }',
  );
  expect(fight.condition('Snik', 'dazed').turns).toBe(3);
});
