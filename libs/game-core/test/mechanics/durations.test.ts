import { PARTY, scenario, types } from '../support/scenario.js';

const rules = `
  conditions:
    marked: { duration: 2 }
    guarded: { duration: 1, clock: source }
    winded: { duration: 1, triggers: { ended: [{ apply: marked }] } }
  actions:
    mark: { target: anyone, effects: [{ apply: marked }] }
    guard: { target: ally, effects: [{ apply: guarded }] }
    wind: { effects: [{ apply: winded }] }`;

it("lasts through that many of the bearer's turns", () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'mark', 'Snik');
  fight.wait('Snik', 'Rolf');
  expect(fight.condition('Snik', 'marked').turns).toBe(1);
  fight.wait('Snik');
  expect(fight.last('conditionEnded')).toMatchObject({ condition: 'marked', cause: null });
});

it('does not count the turn in which it was applied', () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'mark', 'Rolf');
  expect([fight.last('conditionApplied').turns, fight.condition('Rolf', 'marked').turns]).toEqual([
    2, 2,
  ]);
  fight.wait('Snik', 'Rolf', 'Snik');
  expect(fight.conditions('Rolf')).toEqual(['marked']);
  fight.wait('Rolf');
  expect(fight.conditions('Rolf')).toEqual([]);
});

it('gives what an expiring condition applies its whole duration', () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'wind', 'Snik');
  fight.wait('Snik');
  expect(fight.condition('Snik', 'marked').turns).toBe(2);
});

it("with `clock: source`, ends as the source's next turn begins", () => {
  const fight = scenario(rules, PARTY);
  fight.wait('Rolf');
  fight.act('Una', 'guard', 'Rolf');
  fight.wait('Snik', 'Grub');
  expect(fight.conditions('Rolf')).toEqual(['guarded']);
  expect(types(fight.wait('Rolf'))).toEqual(['waited', 'turnStarted', 'conditionEnded']);
});

it('counts rounds once the source has fallen', () => {
  const fight = scenario(rules, PARTY);
  fight.wait('Rolf');
  fight.act('Una', 'guard', 'Rolf');
  fight.hit('Snik', 'Una', 100);
  expect(types(fight.wait('Grub'))).toEqual([
    'waited',
    'roundStarted',
    'conditionEnded',
    'turnStarted',
  ]);
});

it('counts a turn that is lost toward the condition that took it', () => {
  const fight = scenario(`
    classes: { fighter: { triggers: { turnStart: [{ if: game.round == 2, apply: dazed }] } } }
    conditions: { dazed: { duration: 1, skipsTurn: true } }`);
  fight.wait('Rolf', 'Snik');
  expect(fight.all('turnSkipped').map(({ character }) => character)).toEqual(['Rolf', 'Snik']);
  expect(fight.last('conditionApplied').turns).toBe(1);
  expect([fight.round(), fight.whoseTurn()]).toEqual([3, 'Rolf']);
});
