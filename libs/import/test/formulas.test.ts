import { ATTACK, battle, GUARD, imported, skill } from './project.js';

const tables = (formula) => ({ Skills: [ATTACK, GUARD, skill('Try', formula)] });

// Ida has 30 atk and level 1. The toad has 500 hp and 10 def.
it.each([
  ['a.atk * 4 - b.def * 2', 100],
  ['a.atk - (b.def - 5) - -1', 26],
  ['(a.atk / 10) ** 2 ** 1', 9],
  ['Math.max(a.level, Math.floor(b.mhp / 7), 3)', 71],
  ['if (b.hpRate() > 0.5 && !b.isStateAffected(2)) {7} else {1}', 7],
  ['var x = a.atk; x += 5; if (x > 99) x = 0; x * 2;', 70],
  ['b._enemyId == 1 || b.isActor() ? 9 : 2', 9],
  ['(a.atk > 5) * 4 + (a.hp || 1)', 204],
  ['(b.def * 99).clamp(1, 50)', 50],
  ['10 / (b.def - 10) + v[3]', 10],
  ['b.level + 5', 0],
  ['(b.level || 10) * 5', 50],
  ['var d = 10; a.hp > 0 ? d = 100 : d = 20; a.hp < 0 && (d = 1); d', 100],
  ['Math.pow(b.def - a.atk, 0.5)', 0],
  ['b.def - 99', 0],
])('translates %s', (formula, amount) => {
  const { round, all } = battle(tables(formula));
  round('try', 'toad');
  expect(all('damaged')[0].amount).toBe(amount);
});

it.each([
  ['a.addState(2); 5', "'a.addState(2)' in its formula is not run", 5],
  ['process.exit(1)', "no formula can say 'process.exit(1)'", 0],
  ['while (true) {}', 'no formula can say', 0],
  [`var x = a.hp; ${'x = Math.abs(x);'.repeat(70)} x`, 'too long', 0],
  ['a.atk *', 'is no JavaScript', 0],
  ['('.repeat(4000) + '1', 'counts as 0', 0],
  ['if (a.hp) {1} '.repeat(60), 'too long', 0],
])('lists what it cannot translate, as in formula %#', (formula, why, damage) => {
  const { rules, reasons, shares, omitted } = imported(tables(formula));
  expect(reasons).toContain(why);
  expect(omitted[0].touches).toEqual(['actions.try']);
  expect([rules.actions.try.effects[0].damage, shares.skills]).toEqual([
    damage,
    { exact: 2, all: 3 },
  ]);
});
