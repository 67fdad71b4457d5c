import { problemsIn } from '../support/rules.js';
import { scenario, WAYS } from '../support/scenario.js';

const RULES = `
  turns: { choose: first, initiative: user.level }
  pools: { potions: { max: 1, shared: true } }
  conditions: { dazed: { duration: 1, skipsTurn: true }, bound: { requires: [{ test: false, reason: Tied up }] } }
  actions:
    dart: { priority: 1, effects: [{ damage: 100 }] }
    daze: { priority: 2, effects: [{ apply: dazed }] }
    bind: { priority: 2, effects: [{ apply: bound }] }
    drink: { target: self, spends: { potions: 1 }, effects: [] }`;
const TEAMS = { heroes: ['Rolf', 'Una'], monsters: [{ id: 'Snik', level: 5 }, 'Grub'] };

it('has all choose as listed, and then plays by priority and initiative', () => {
  const fight = scenario(RULES, TEAMS);
  expect(fight.hit('Rolf', 'Snik')).toEqual([{ type: 'chose', character: 'Rolf', name: 'Rolf' }]);
  expect(fight.whoseTurn()).toBe('Una');
  fight.act('Una', 'dart', 'Grub');
  fight.hit('Snik', 'Rolf');
  fight.hit('Grub', 'Rolf');
  expect(fight.last('turnsOrdered').order).toEqual(['Una', 'Snik', 'Rolf', 'Grub']);
  expect(fight.health('Rolf', 'Snik', 'Grub')).toEqual([90, 90, 0]);
  expect([fight.round(), fight.whoseTurn()]).toEqual([2, 'Rolf']);
});

it('shows a choice only to its own team, and otherwise looks the same whatever was chosen', () => {
  const [a, b] = [scenario(RULES, TEAMS), scenario(RULES, TEAMS)];
  a.act('Rolf', 'dart', 'Grub');
  b.act('Rolf', 'drink');
  expect(a.game.view({ teams: ['heroes'] }).choices).toEqual([
    { actor: 'Rolf', action: 'dart', actionName: 'Dart', target: 'Grub' },
  ]);
  expect(a.game.view().chosen).toEqual(['Rolf']);
  const seen = ({ game, events }) =>
    JSON.stringify([game.view({ teams: ['monsters'] }), game.view(), events]);
  expect(seen(a)).toBe(seen(b));
});

it('turns a move on another target when its own has fallen', () => {
  const fight = scenario(RULES, TEAMS);
  fight.hit('Rolf', 'Grub');
  fight.act('Una', 'dart', 'Grub');
  fight.wait('Snik', 'Grub');
  expect(fight.health('Snik')).toBe(90);
});

it('pays as a move is played, and says why one is lost', () => {
  const fight = scenario(RULES, TEAMS);
  fight.act('Rolf', 'drink');
  fight.wait('Una');
  fight.act('Snik', 'bind', 'Rolf');
  fight.act('Grub', 'drink');
  expect(fight.all('choiceLost')).toMatchObject([
    { character: 'Rolf', reason: 'REQUIREMENT_NOT_MET', detail: 'Tied up' },
  ]);
});

it('takes the turn of someone stunned meanwhile, and does not ask one who is held', () => {
  const fight = scenario(RULES, TEAMS);
  fight.hit('Rolf', 'Snik');
  fight.act('Una', 'daze', 'Snik');
  fight.act('Snik', 'daze', 'Rolf');
  fight.wait('Grub', 'Rolf', 'Una');
  expect(fight.all('turnSkipped').map(({ character }) => character)).toEqual(['Rolf']);
  expect(fight.whoseTurn()).toBe('Grub');
});

it('goes on when a team concedes as it is to choose', () => {
  const fight = scenario(RULES, { a: ['Rolf'], b: ['Snik'], c: ['Una'] });
  fight.hit('Rolf', 'Snik');
  fight.game.concede('b');
  fight.wait('Una');
  expect([fight.health('Una'), fight.round()]).toEqual([90, 2]);
});

it.each([
  ['actions: { a: { priority: 1, effects: [] } }', 'Add `turns: { choose: first }`'],
  [
    'turns: { choose: first }\nactions: { a: { endsTurn: false, effects: [] } }',
    'join actions with `use`',
  ],
])('refuses %s', (rules, mend) =>
  expect(problemsIn(rules)).toEqual([expect.stringContaining(mend)]),
);

it('holds the last potion for the friend who chose it, and keeps that from the other team', () => {
  const fight = scenario(RULES, TEAMS);
  const before = fight.game.view({ teams: ['monsters'] }).characters;
  fight.act('Rolf', 'drink');
  expect(fight.refusal('Una', 'drink')).toEqual({
    code: 'CANNOT_AFFORD',
    message: 'Drink costs 1 Potions, and the team has 1, with 1 spoken for',
  });
  const [own, theirs] = ['heroes', 'monsters'].map((team) => fight.game.view({ teams: [team] }));
  const isOpen = ({ actions }) => actions.find(({ id }) => id === 'drink').refusal === null;
  expect([isOpen(own), isOpen(theirs), theirs.characters]).toEqual([false, true, before]);
});

it.each([
  ['Grub', 'Snik', [100, 100, 70]],
  ['Una', 'Rolf', [70, 0, 100]],
])('turns a move from %s, who has fallen, only to %s of the same side', (fallen, _, health) => {
  for (let seed = 0; seed < 8; seed++) {
    const rules =
      'turns: { choose: first }\nactions: { jab: { priority: 1, target: anyone, effects: [{ damage: 100 }] } }';
    const fight = scenario(
      rules,
      { heroes: ['Rolf', 'Una'], monsters: ['Snik', 'Grub'] },
      { seed },
    );
    fight.hit('Rolf', fallen, 30);
    fight.wait('Una');
    fight.act('Snik', 'jab', fallen);
    fight.wait('Grub');
    expect(fight.health('Rolf', 'Una', 'Snik')).toEqual(health);
  }
});

describe('a choice that faults', () => {
  const rules = `
    turns: { choose: first }
    conditions: { jinxed: { triggers: { turnEnd: [{ damage: 1 / (user.level - 1) }] } } }
    actions:
      botch: { effects: [{ damage: 5 }, { damage: 1 / (user.level - 1) }] }
      rush: { priority: 1 / (user.level - 1), effects: [{ damage: 5 }] }
      jinx: { effects: [{ apply: jinxed }] }`;

  it.each(['botch', 'rush', 'jinx'])(
    'costs whoever chose %s the turn, and nobody else',
    (action) => {
      const fight = scenario(rules, { heroes: ['Rolf', 'Una'], monsters: ['Snik'] });
      fight.act('Rolf', action, 'Snik');
      fight.hit('Una', 'Snik', 7);
      fight.hit('Snik', 'Una', 1);
      expect(fight.all('choiceLost')).toMatchObject([
        { character: 'Rolf', reason: 'FAULT', detail: expect.stringContaining('divides by zero') },
      ]);
      expect([fight.health('Snik'), fight.round()]).toEqual([93, 2]);
    },
  );

  it('is a fault for the last to choose, who may choose again', () => {
    const fight = scenario(rules);
    fight.wait('Rolf');
    expect(fight.attempt('Snik', 'botch', 'Rolf').fault.path).toBe(
      'actions.botch.effects.1.damage',
    );
    expect(fight.attempt('Snik', 'wait').ok).toBe(true);
  });
});

it("gives a referee's condition no longer to who is choosing than to the rest", () => {
  const fight = scenario(RULES.replace('skipsTurn: true', 'tags: [mild]'), TEAMS);
  fight.game.play({ type: 'effects', team: 'heroes', effects: [{ apply: 'dazed' }] });
  expect(['Rolf', 'Una'].map((id) => fight.condition(id, 'dazed').turns)).toEqual([1, 1]);
});

describe('the last of an item', () => {
  const fightWith = (turns = 'choose: first') =>
    scenario(
      `
      turns: { ${turns} }
      actions: { rob: { effects: [{ give: { tonic: -1 } }] } }
      items: { tonic: { target: self, effects: [{ heal: 10 }] } }`,
      { monsters: ['Snik'], heroes: ['Rolf', 'Una'] },
      { bags: { heroes: { tonic: 1 } } },
    );

  it.each(WAYS)('goes to one member only, under %s', (way) => {
    const fight = fightWith(way);
    fight.wait('Snik');
    fight.act('Rolf', 'tonic');
    expect(fight.refusal('Una', 'tonic').code).toBe('NO_USES_LEFT');
  });

  it.each([
    ['rob', undefined, 0],
    ['hit', { power: 100 }, 1],
  ])('is not used after a %s at who chose it', (action, params, bags) => {
    const fight = fightWith();
    fight.act('Snik', action, 'Rolf', params);
    fight.act('Rolf', 'tonic');
    fight.wait('Una');
    expect([fight.all('healed'), fight.game.view().bags.length]).toEqual([[], bags]);
  });

  it('is free again once a referee has felled who chose it', () => {
    const fight = fightWith();
    fight.wait('Snik');
    fight.act('Rolf', 'tonic');
    fight.game.play({ type: 'effects', team: 'heroes', effects: [{ damage: 100, to: 'Rolf' }] });
    expect([fight.health('Rolf'), fight.attempt('Una', 'tonic').ok]).toEqual([0, true]);
  });
});
