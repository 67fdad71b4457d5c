import { compileRuleset } from '../src/index.js';
import { scenario } from './support/scenario.js';

/** Rolf, at level 3, works a formula out `times` times against Snik. */
function attempt(formula, times = 1) {
  const fight = scenario(
    `
    constants: { double: ten * 2, ten: 10, zero: 0, D6: 60 }
    stats: { result: 0, might: 4 * level }
    actions: { think: { strikes: ${times}, effects: [{ to: user, set: { result: ${JSON.stringify(formula)} } }] } }`,
    { heroes: [{ id: 'Rolf', level: 3 }], monsters: ['Snik'] },
  );
  const { fault } = fight.attempt('Rolf', 'think', 'Snik');
  return { fault, values: fight.all('statChanged').map(({ value }) => value) };
}

function mistakesIn(formula, key = 'strikes') {
  const result = compileRuleset({
    format: 1,
    stats: { might: 1 },
    conditions: { poisoned: {} },
    actions: { a: { [key]: formula, tags: ['spell'], effects: [] } },
  });
  return result.ok ? [] : result.problems.map(({ message }) => message);
}

it.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['10 - 3 - 2', 5],
  ['12 / 3 / 2', 2],
  ['2 ^ 3 ^ 2', 512],
  ['-2 ^ 2', -4],
  ['2 ^ -1', 0.5],
  ['7 % 4', 3],
  ['-7 % 4', -3],
  ['+.5 + 1e2', 100.5],
  ['double', 20],
  ['min(3, 1, 2) + max(3, 9, 2)', 10],
  ['clamp(15, 0, 10) + clamp(-1, 2, 10)', 12],
  ['floor(-1.5) * ceil(1.5)', -4],
  ['abs(-3) + sqrt(16)', 7],
  ['round(2.5)', 3],
  ['round(-2.5)', -3],
  ['round(-0.2)', 0],
  ['user.level + user.health + user.mana + user.maxMana + game.round', 104],
  ['user.might * 2 + 1', 25],
  ['1 + 2 * target.might', 9],
  ['user.might * 2 * 3 - target.might', 68],
  ['20 - user.might', 8],
  ['if(user.level > 1, 1, 1 / zero)', 1],
  ['user.might * 150% - 8', 10],
  ['17 % 5 + 17%5 + 17% (5) + 17% ten', 13],
  ['if(0.4 < 50% and 12.5% == 0.125, 7%, 0)', 0.07],
  ['round(45 * 0.7) + floor(100 * 1.15) + ceil(100 * 1.1)', 257],
  ['0.1 + 0.2', 0.3],
  ['0.3 % 0.1', 0],
  ['(1000000.1 - 1000000) * user.level', 0.3],
  ['floor((100 / user.level - 33) * 3)', 1],
  ['if(1 / 3 == 1 - 2 / 3 and 1 / 3 >= 1 - 2 / 3 and not 1 / 3 < 1 - 2 / 3, 1, 0)', 1],
  ['round(1.005, 2)', 1.01],
  ['MAX(1, Floor(log(1000) / LOG(10)))', 3],
  ['log(exp(2)) + log(8, 2)', 5],
  ['IF(NOT(OR(false, false)), 1, 0)', 1],
  ['D6', 60],
])('%s is %d', (formula, value) => expect(attempt(formula).values).toEqual([value]));

it.each([
  ['1 < 2 and 2 <= 2 and 3 > 2 and 3 >= 3 and 1 == 1 and 1 != 2', true],
  ['user.might > 12 or user.might < 12 or user.might >= 13 or user.might <= 11', false],
  ['true or false and false', true],
  ['not 1 == 2 and not false', true],
  ['yes and not no', true],
  ['user == user and user != target and alive(target)', true],
  ['if(user.level > 1, user, target) == user', true],
  ["is('think') and not is('hit') and not is('physical')", true],
  ['chance(1) and not chance(0)', true],
  ['user.level > 1 or 1 / zero > 0', true],
  ['user.level < 1 and 1 / zero > 0', false],
])('%s is %s', (formula, truth) =>
  expect(attempt(`if(${formula}, 1, 0)`).values).toEqual([Number(truth)]),
);

it.each([
  ['d4', [1, 2, 3, 4]],
  ['2d2', [2, 3, 4]],
  ['2D2', [2, 3, 4]],
  ['dice(user.level, 2)', [3, 4, 5, 6]],
  ['dice(0, 6)', [0]],
  ['D4', [1, 2, 3, 4]],
  ['(user.level)d2', [3, 4, 5, 6]],
  ['max(1, 2)D2kh1', [1, 2]],
  ['2d(user.level - 1)', [2, 3, 4]],
  ['3d2kh2', [2, 3, 4]],
  ['3d2dl1', [2, 3, 4]],
  ['2d3kl1', [1, 2, 3]],
  ['ceil(d% / 50)', [1, 2]],
  ['min(1d2!, 6)', [1, 3, 5, 6]],
  ['if(1d2!=2, 1, 0)', [0, 1]],
  ['between(-1, 1)', [-1, 0, 1]],
  ['between(0 * user.level + 0.5, 2.5)', [1, 2]],
  ['if(chance(0.5), 1, 0)', [0, 1]],
])('%s gives each of %j, and nothing else', (formula, values) => {
  expect(new Set(attempt(formula, 100).values)).toEqual(new Set(values));
});

it.each([
  ['1 / user.mana', 'divides by zero'],
  ['1 % user.mana', 'divides by zero'],
  ['sqrt(0 - user.level)', 'root of a negative number'],
  ['user.health ^ 999', 'out of range'],
  ['user.health * 1e308', 'too large'],
  ['between(user.level, 1)', 'holds no whole number'],
  ['log(user.mana)', 'a logarithm needs'],
  ['dice(1, user.mana)', 'a die needs'],
])('%s is a fault, with its place', (formula, message) => {
  expect(attempt(formula).fault).toEqual({
    path: 'actions.think.effects.0.set.result',
    message: expect.stringContaining(message),
  });
});

it.each([
  ['1 +', 'the formula ends here'],
  ['(1', "'(' is never closed"],
  ['1)', "')' closes nothing"],
  ['2 user.level', 'Put an operator before it'],
  ['12,5', 'Write 12.5 or 1000'],
  ['25 %', 'straight after a number'],
  ['rand(6)', 'Write between(low, high)'],
  ['RANDBETWEEN(1, 6)', 'Write between(low, high)'],
  ['Math.random()', 'Write between(low, high)'],
  ['ROUNDDOWN(1.5, 0)', 'Write floor(x)'],
  ['pow(2, 3)', 'Write a ^ b'],
  ['Math.max(1, 2)', 'Write max(…), with no `Math.`'],
  ['sin(1)', 'no trigonometry'],
  ['tax(1)', 'Choose from: if, has'],
  ['user.max-health', "the hyphen in 'max-health' is read as a minus. Write maxHealth"],
  ['2d6kh3', 'only 2 dice'],
  ['d1!', 'explode for ever'],
  ['between(0.85, 0.95)', 'Write between(85, 95) / 100'],
  ['if(AND(true, true, true), 1, 0)', 'a and b'],
  ['2 ** 3', 'Write `^`'],
  ['=1', 'start a formula with no `=`'],
  ['might', 'as in user.might'],
  ['user.migth', "Did you mean 'might'?"],
  ['flor(1)', "Did you mean 'floor'?"],
  ['clamp(1, 2)', 'write it as clamp(x, low, high)'],
  ['game.turn', 'Choose from: round'],
  ['1 > 2', 'expected a number, but this is a test'],
  ['user', 'expected a number, but this is a character'],
  ['if(1 < 2 < 3, 1, 0)', 'join comparisons with `and`'],
  ['stacks(user, poisoned)', "in quotes, as in 'poisoned'"],
  ["stacks(user, 'poisonned')", "Did you mean 'poisoned'?"],
  ["if(is('spel'), 1, 0)", "Did you mean 'spell'?"],
  ['d0', 'a die needs'],
  ['constructor', "unknown name 'constructor'"],
  ['user.__proto__', "unknown stat '__proto__'"],
  ["eval('1')", "unknown function 'eval'"],
])('refuses %s when the rules load', (formula, message) => {
  expect(mistakesIn(formula)).toEqual([expect.stringContaining(message)]);
});

it.each([
  [0.9, 'Did you mean chance(0.9)?'],
  ['0.5 + 0.25', 'Did you mean chance(0.75)?'],
  ['chance(90)', 'Did you mean chance(0.9)?'],
  ['user.health', 'Compare it'],
  ['true AND true', "Write 'and'"],
])('refuses the test %s', (formula, message) => {
  expect(mistakesIn(formula, 'hit')).toEqual([expect.stringContaining(message)]);
});

it('reports each mistake in one formula', () => {
  expect(mistakesIn('if(oops == user.mite, user.wit, flor(1))')).toHaveLength(4);
});

it('lists every choice', () => {
  const stats = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`stat${i}`, 1]));
  const actions = { a: { effects: [{ damage: 'user.luck' }] } };
  expect(compileRuleset({ format: 1, stats, actions }).problems[0].message).toContain('stat39');
});

describe('let', () => {
  const dealt = (lets) => {
    const fight = scenario(`
      constants: { base: 100 }
      actions: { a: { let: ${lets}, effects: [{ damage: total }] } }`);
    fight.act('Rolf', 'a', 'Snik');
    return fight.last('damaged').amount;
  };

  it('may stand in any order', () => {
    expect(dealt('{ total: half + twice, twice: half * 4, half: 2.5 * 2 }')).toBe(25);
  });

  it('hides a constant only from its own line on', () => {
    expect(dealt('{ total: base / 10, base: 20 }')).toBe(10);
  });

  it('names a circle', () => {
    expect(mistakesIn({ a: 'b', b: 'a' }, 'let')).toEqual([expect.stringContaining('a → b → a')]);
  });
});
