import { restoreState, view } from '../../src/index.js';
import { problemsIn } from '../support/rules.js';
import { PARTY, scenario } from '../support/scenario.js';

const cursed = (condition, more = '') =>
  scenario(`
    actions: { curse: { target: anyone, effects: [{ apply: hex }] } }
    conditions: { hex: ${condition} }${more}`);

it('counts a condition down as rounds end, that of its coming too', () => {
  const fight = cursed('{ duration: 2, clock: round }');
  fight.wait('Rolf');
  fight.act('Snik', 'curse', 'Rolf');
  fight.wait('Rolf');
  expect(fight.condition('Rolf', 'hex').turns).toBe(1);
  fight.wait('Snik');
  expect(fight.conditions('Rolf')).toEqual([]);
});

it('ends the last round of one with its bearer’s turn', () => {
  const fight = cursed('{ duration: 2, clock: round, endsWith: turn }');
  fight.act('Rolf', 'curse', 'Rolf');
  fight.wait('Snik');
  expect(fight.conditions('Rolf')).toEqual(['hex']);
  fight.wait('Rolf');
  expect(fight.conditions('Rolf')).toEqual([]);
});

it.each([
  ['longer', 8],
  ['anew', 1],
])('gives one that is applied again the time that is %s', (again, turns) => {
  const fight = cursed(`{ duration: 'if(game.round == 1, 10, 2)', again: ${again} }`);
  fight.act('Rolf', 'curse', 'Snik');
  fight.wait('Snik');
  fight.act('Rolf', 'curse', 'Snik');
  fight.wait('Snik');
  expect(fight.condition('Snik', 'hex').turns).toBe(turns);
});

it('interrupts only as a condition first comes', () => {
  const fight = cursed('{ triggers: { applied: [{ interrupt: true }] } }');
  fight.act('Rolf', 'curse', 'Snik');
  expect([fight.round(), fight.whoseTurn()]).toEqual([2, 'Rolf']);
  fight.act('Rolf', 'curse', 'Snik');
  expect(fight.whoseTurn()).toBe('Snik');
});

it('runs an event once in each round', () => {
  const fight = scenario('', PARTY, {
    events: [{ at: 'turnEnd', once: 'eachRound', effects: [{ say: 'Ho' }] }],
  });
  fight.wait('Rolf', 'Una', 'Snik', 'Grub', 'Rolf', 'Una');
  expect(fight.all('said')).toHaveLength(2);
});

describe('where all choose first', () => {
  const TURNS = "turns: { choose: first, moves: 'if(user.level > 1, 2, 1)' }";
  const teams = { heroes: [{ id: 'Rolf', level: 2 }], monsters: ['Snik', 'Grub', 'Mog'] };

  it('plays several moves in one turn, and keeps them through a save', () => {
    const fight = scenario(`${TURNS}\nclasses: { fighter: { retargets: first } }`, teams);
    fight.hit('Rolf', 'Mog', 100);
    fight.hit('Rolf', 'Mog', 7);
    const { ruleset, state } = fight.game;
    const restored = restoreState(ruleset, JSON.parse(JSON.stringify(state)));
    expect(view(ruleset, restored, { teams: ['heroes'] }).choices).toHaveLength(2);
    fight.wait('Snik', 'Grub', 'Mog');
    expect(fight.health('Snik', 'Grub', 'Mog')).toEqual([93, 100, 0]);
  });

  it('does not let one character choose the last item twice', () => {
    const rules = `${TURNS}\nitems: { tonic: { target: self, effects: [{ heal: 1 }] } }`;
    const fight = scenario(rules, teams, { bags: { heroes: { tonic: 1 } } });
    fight.act('Rolf', 'tonic');
    expect(fight.refusal('Rolf', 'tonic').code).toBe('NO_USES_LEFT');
  });

  it.each([
    ['user.level * 10', ['Snik', 'Rolf']],
    ['user.level * 10 + priority', ['Rolf', 'Snik']],
  ])('orders the turns by %s', (initiative, order) => {
    const rules = `turns: { choose: first, initiative: ${initiative} }\nactions: { dash: { priority: 5, effects: [] } }`;
    const fight = scenario(rules, { heroes: [{ id: 'Rolf', level: 2 }], monsters: ['Snik'] });
    fight.wait('Rolf');
    fight.act('Snik', 'dash', 'Rolf');
    expect(fight.last('turnsOrdered').order).toEqual(order);
  });

  it('runs an event between the choices and the turns', () => {
    const fight = scenario('turns: { choose: first }', undefined, {
      events: [{ at: 'allChosen', effects: [{ interrupt: true, to: 'Rolf' }] }],
    });
    fight.hit('Rolf', 'Snik');
    fight.hit('Snik', 'Rolf');
    expect(fight.health('Rolf', 'Snik')).toEqual([90, 100]);
  });
});

it.each([
  ['turns: { moves: 2 }', 'choose: first'],
  ['conditions: { hex: { endsWith: turn } }', 'clock: round'],
  ['actions: { jab: { blind: true, effects: [] } }', 'area: random'],
  ['turns: { wait: 5 }\nactions: { jab: { effects: [{ interrupt: true }] } }', 'Use `delay`'],
  ["actions: { jab: { effects: [{ damage: 'vary(9, 20)' }] } }", 'Did you mean 20%'],
  ['rolls: { maxHealth: eachTime }', 'rolled once'],
  ['strategies: { s: [{ use: wait, weight: 1 }, { use: wait, rating: 1 }] }', 'Keep to one'],
])('refuses %j', (rules, mend) => {
  expect(problemsIn(`format: 1\n${rules}`).join()).toContain(mend);
});
