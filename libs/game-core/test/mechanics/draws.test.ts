import { scenario } from '../support/scenario.js';

const SEEDS = [...Array(400).keys()];
const shareOf = (passes) => SEEDS.filter(passes).length / SEEDS.length;
const after = (rules, teams, seed, target?) => {
  const fight = scenario(rules, teams, { seed });
  fight.act('Rolf', 'try', target);
  return fight;
};

it('passes a condition’s chance through `catches` and the steps', () => {
  const rules = `
    catching: [{ resistance: amount * takes }, { luck: amount + 0.1 }]
    everyone: { catches: { hex: 50% } }
    conditions: { hex: {} }
    actions: { try: { effects: [{ apply: hex, chance: 80% }] } }`;
  expect(
    shareOf((seed) => after(rules, undefined, seed, 'Snik').conditions('Snik').length),
  ).toBeCloseTo(0.5, 1);
});

it('draws targets by their weight', () => {
  const rules =
    'targetWeight: user.level\nactions: { try: { area: random, effects: [{ damage: 1 }] } }';
  const teams = {
    heroes: ['Rolf'],
    monsters: [{ id: 'Snik', level: 3 }, 'Grub', { id: 'Mog', level: 0 }],
  };
  const hit = SEEDS.map((seed) => after(rules, teams, seed).last('damaged').character);
  expect(hit).not.toContain('Mog');
  expect(shareOf((seed) => hit[seed] === 'Snik')).toBeCloseTo(0.75, 1);
});

it('wastes blind strikes on the fallen', () => {
  const rules =
    'actions: { try: { area: random, strikes: 2, blind: true, effects: [{ damage: 100 }] } }';
  const teams = { heroes: ['Rolf'], monsters: ['Snik', 'Grub'] };
  expect(shareOf((seed) => after(rules, teams, seed).outcome())).toBeCloseTo(0.5, 1);
});

it('varies a number by two rolls', () => {
  const rules = "actions: { try: { effects: [{ damage: 'vary(10, 25%)' }] } }";
  const amounts = SEEDS.map((seed) => after(rules, undefined, seed, 'Snik').last('damaged').amount);
  expect([Math.min(...amounts), Math.max(...amounts)]).toEqual([8, 12]);
  expect(shareOf((seed) => amounts[seed] === 10)).toBeCloseTo(1 / 3, 1);
});

it('rolls a stat each time, with its modifiers and within its bounds', () => {
  const fight = scenario(`
    stats: { maxHealth: 999, bite: 1d4 }
    rolls: { bite: eachTime }
    bounds: { bite: { max: 5, whole: true } }
    everyone: { multiply: { bite: 1.5 } }
    actions: { try: { strikes: 60, effects: [{ damage: user.bite }] } }`);
  fight.act('Rolf', 'try', 'Snik');
  expect(new Set(fight.all('damaged').map(({ base }) => base))).toEqual(new Set([2, 3, 5]));
});

it('keeps the health that is left through a change of class', () => {
  const rules = `
    classes: { giant: { stats: { maxHealth: 500 } } }
    actions: { try: { target: self, effects: [{ damage: 30 }, { become: giant, keeps: health }] } }`;
  expect(after(rules, undefined, 1).who('Rolf')).toMatchObject({ health: 70, maxHealth: 500 });
});
