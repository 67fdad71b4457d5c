import { problemsIn } from '../support/rules.js';
import { scenario } from '../support/scenario.js';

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
  fight.act('Una', 'drink');
  fight.act('Snik', 'bind', 'Rolf');
  fight.act('Grub', 'drink');
  expect(fight.all('choiceLost')).toMatchObject([
    { character: 'Rolf', reason: 'REQUIREMENT_NOT_MET', detail: 'Tied up' },
  ]);
  const other = scenario(RULES, TEAMS);
  for (const id of ['Rolf', 'Una', 'Snik', 'Grub']) other.act(id, 'drink');
  expect(other.all('choiceLost')).toMatchObject([
    { character: 'Una', reason: 'CANNOT_AFFORD', detail: 'Potions' },
    { character: 'Grub' },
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
