import { PARTY, scenario } from '../support/scenario.js';

const RULES = `
  stats: { grit: 0 }
  conditions:
    poisoned:
      copies: perSource
      maxStacks: 3
      add: { grit: "stacks(user, 'poisoned')" }
      triggers: { turnStart: [{ damage: "source.level * stacks(user, 'poisoned', source)", from: source }] }
    held: { endsWith: source, triggers: { ended: [{ if: not expired, damage: 7 }] } }
  actions:
    dose: { params: { turns: { default: 9 } }, effects: [{ apply: poisoned, stacks: 2, duration: turns }] }
    ease: { target: self, effects: [{ remove: poisoned, stacks: 3 }] }
    cure: { target: self, effects: [{ remove: poisoned }] }
    hold: { effects: [{ apply: held }] }`;

function dosedTwice(turns) {
  const fight = scenario(RULES, { heroes: ['Rolf', { id: 'Una', level: 5 }], monsters: ['Snik'] });
  fight.act('Rolf', 'dose', 'Snik', { turns });
  fight.act('Una', 'dose', 'Snik');
  return fight;
}

it('gives each applier a copy with its own stacks, time and triggers', () => {
  const fight = dosedTwice(1);
  expect(fight.all('damaged').map(({ amount, cause }) => [amount, cause.author])).toEqual([
    [2, 'Rolf'],
    [10, 'Una'],
  ]);
  expect(fight.stat('Snik', 'grit')).toBe(4);
  fight.wait('Snik');
  expect(fight.last('conditionEnded').source).toBe('Rolf');
  expect(fight.who('Snik').conditions).toMatchObject([{ source: 'Una', stacks: 2, turns: 8 }]);
});

it.each([
  ['cure', []],
  ['ease', [{ source: 'Una', stacks: 1 }]],
])('%s leaves %j', (action, left) => {
  const fight = dosedTwice(9);
  fight.act('Snik', action);
  expect(fight.who('Snik').conditions).toMatchObject(left);
});

it('ends, with `ended`, when its source falls', () => {
  const fight = scenario(RULES, PARTY);
  fight.act('Rolf', 'hold', 'Snik');
  fight.act('Una', 'hold', 'Grub');
  fight.hit('Snik', 'Rolf', 100);
  expect([fight.conditions('Snik'), fight.health('Snik'), fight.conditions('Grub')]).toEqual([
    [],
    93,
    ['held'],
  ]);
});
