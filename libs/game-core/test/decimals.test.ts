import Decimal from 'decimal.js';
import fc from 'fast-check';
import { compileRuleset, Game, previewCharacter, restoreState } from '../src/index.js';
import { scenario } from './support/scenario.js';

const Exact = Decimal.clone({ precision: 60 });

/** Each formula comes with its exact value. One that outgrows what a double can promise has none. */
const within = (value) => (value?.abs().lt(1e7) && value.decimalPlaces() <= 6 ? value : null);
const combine = (text, of) => (parts) => ({
  text: text(...parts.map((part) => part.text)),
  value: parts.every(({ value }) => value) ? within(of(...parts.map(({ value }) => value))) : null,
});

const BINARY = [
  combine(
    (a, b) => `(${a} + ${b})`,
    (a, b) => a.plus(b),
  ),
  combine(
    (a, b) => `(${a} - ${b})`,
    (a, b) => a.minus(b),
  ),
  combine(
    (a, b) => `(${a} * ${b})`,
    (a, b) => a.times(b),
  ),
  combine(
    (a, b) => `(${a} / ${b})`,
    (a, b) => a.div(b),
  ),
  combine(
    (a, b) => `(${a} % ${b})`,
    (a, b) => a.mod(b),
  ),
  combine(
    (a, b) => `floor(${a} * ${b})`,
    (a, b) => a.times(b).floor(),
  ),
  combine(
    (a, b) => `ceil(${a} / ${b})`,
    (a, b) => a.div(b).ceil(),
  ),
  combine(
    (a, b) => `round(${a} * ${b})`,
    (a, b) => a.times(b).round(),
  ),
  combine(
    (a, b) => `(${a} / 7 * ${b} * 7)`,
    (a, b) => a.times(b),
  ),
  combine(
    (a, b) => `if(${a} + ${b} - ${b} == ${a}, 1, 0)`,
    () => new Exact(1),
  ),
  combine(
    (a, b) => `if(${a} > ${b}, 1, 0)`,
    (a, b) => new Exact(Number(a.gt(b))),
  ),
];

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc
      .tuple(fc.noBias(fc.integer({ min: 1, max: 2000 })), fc.constantFrom('', '%', 'e-1'))
      .map(([n, unit]) => ({
        // The level keeps the formula from being worked out at load.
        text: n % 2 ? `${n}${unit}` : `(${n}${unit} * level)`,
        value: new Exact(n).div({ '': 1, '%': 100, 'e-1': 10 }[unit]),
      })),
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.constantFrom(...BINARY), tie('formula'), tie('formula'))
        .map(([operation, ...parts]) => operation(parts)),
    },
  ),
}));

it('gives what exact decimal arithmetic gives', () => {
  const property = fc.property(formula, ({ text, value }) => {
    fc.pre(value !== null);
    const { ruleset } = compileRuleset({ format: 1, stats: { x: text }, classes: { c: {} } });
    expect(previewCharacter(ruleset, { class: 'c' }).character.stats[0].value).toBe(
      value.toNumber() + 0,
    );
  });
  fc.assert(property, {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? 1000),
  });
});

const PLAIN = 'damage: [{ plain: amount }]';

it('takes the last point of health', () => {
  const fight = scenario('gear: { belt: { multiply: { maxHealth: 1.1 } } }', {
    heroes: ['Rolf'],
    monsters: [{ id: 'Snik', gear: ['belt'] }],
  });
  fight.hit('Rolf', 'Snik', 110);
  expect(fight.who('Snik')).toMatchObject({ maxHealth: 110, alive: false });
});

it.each([3, 7, 11, 97])('fells someone with %i equal parts of their health', (parts) => {
  const fight = scenario(
    `{ ${PLAIN}, actions: { a: { strikes: ${parts}, effects: [{ damage: 100 / ${parts} }] } } }`,
  );
  fight.act('Rolf', 'a', 'Snik');
  expect(fight.health('Snik')).toBe(0);
});

it('shows no residue in health, mana or counts', () => {
  const fight = scenario(`
    ${PLAIN}
    stats: { maxMana: 0.3 }
    conditions: { x: { maxStacks: 200 } }
    actions:
      a: { cost: 0.1, effects: [{ damage: 0.7 }, { heal: 0.3 }, { apply: x, stacks: user.health * 0.29 }] }`);
  for (let i = 0; i < 3; i++) {
    fight.act('Rolf', 'a', 'Snik');
    fight.wait('Snik');
  }
  expect(fight.health('Snik')).toBe(98.8);
  expect(fight.last('healed').amount).toBe(0.3);
  expect(fight.who('Rolf').mana).toBe(0);
  expect(fight.condition('Snik', 'x').stacks).toBe(87);
});

it('opens a state that was stored with a maximum which has since been corrected', () => {
  const { ruleset } = compileRuleset({
    format: 1,
    turns: 'free',
    classes: { c: { stats: { maxHealth: 'ceil(100 * 1.1)' } } },
  });
  const game = new Game(ruleset);
  game.add({ class: 'c' });
  const { state } = game;
  Object.assign(state.characters[0], { health: 111, stats: [111, 0] });
  expect(restoreState(ruleset, state).characters[0].health).toBe(110);
});
