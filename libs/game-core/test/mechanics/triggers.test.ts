import { scenario } from '../support/scenario.js';

/** Each trigger marks itself by adding `n` to a stat, so the events tell the order. */
const note = (n) => `[{ set: { mark: ${n} } }]`;
const notes = (fight) =>
  fight.all('statChanged').map(({ character, value }) => `${character} ${value}`);
const fighters = (triggers, more = '') => `
  stats: { mark: 0 }
  classes: { fighter: { triggers: { ${triggers} } } }${more}`;

it('fires the moments of a round in order, for the living as listed', () => {
  const fight = scenario(
    fighters(
      `battleStart: ${note(1)}, roundStart: ${note(2)}, turnStart: ${note(3)}, turnEnd: ${note(4)}`,
    ),
    { heroes: ['Rolf', { id: 'Una', health: 0 }], monsters: ['Snik'] },
  );
  fight.wait('Rolf', 'Snik');
  expect(notes(fight).join()).toBe(
    'Rolf 1,Snik 1,Rolf 2,Snik 2,Rolf 3,Rolf 4,Snik 3,Snik 4,Rolf 2,Snik 2,Rolf 3',
  );
});

it('fires `won` for the living of the winning team', () => {
  const fight = scenario(fighters(`won: ${note(1)}, turnEnd: [{ damage: 999, to: enemies }]`), {
    heroes: ['Rolf', { id: 'Una', health: 0 }, 'Ada'],
    monsters: ['Snik'],
  });
  fight.wait('Rolf');
  expect(notes(fight)).toEqual(['Rolf 1', 'Ada 1']);
  expect(fight.all('gameEnded')).toMatchObject([{ winner: 'heroes' }]);
});

it('runs them in the order class, gear, style, conditions', () => {
  const start = (n) => `{ triggers: { turnStart: ${note(n)} } }`;
  const fight = scenario(
    fighters(
      `turnStart: ${note(1)}`,
      `
  conditions: { c: ${start(4)} }
  styles: { s: ${start(3)} }
  gear: { g: ${start(2)} }`,
    ),
    { heroes: ['Rolf'], monsters: [{ id: 'Snik', conditions: ['c'], style: 's' }] },
  );
  fight.game.equip('Snik', 'g');
  fight.wait('Rolf');
  expect(notes(fight).slice(1)).toEqual(['Snik 1', 'Snik 2', 'Snik 3', 'Snik 4']);
});

describe('a hit', () => {
  const reacting = fighters(
    `damaged: ${note('1000 + amount')}, struck: ${note('2000 + target.level')}, dealt: ${note('3000 + amount + target.level')}`,
  );
  const teams = { heroes: [{ id: 'Rolf', level: 7 }], monsters: ['Snik', 'Grub'] };

  it.each([
    ['another', 'Snik', 10, ['Snik 1010', 'Snik 2007', 'Rolf 3011']],
    ['oneself', 'Rolf', 10, ['Rolf 1010']],
    ['another, for 0', 'Snik', 0, []],
    ['another, who falls', 'Snik', 500, ['Rolf 3501']],
  ])('on %s fires what it should', (_, target, power, fired) => {
    const fight = scenario(reacting, teams);
    fight.hit('Rolf', target, power);
    expect(notes(fight)).toEqual(fired);
  });

  it('is countered, and the counter is not', () => {
    const fight = scenario(
      fighters(`struck: [{ damage: 3, to: target }], damaged: ${note('amount')}`),
    );
    fight.hit('Rolf', 'Snik');
    expect(notes(fight)).toEqual(['Snik 10', 'Rolf 3']);
    expect(fight.health('Rolf', 'Snik')).toEqual([97, 90]);
  });
});

it('tells `ended` whether the condition expired', () => {
  const fight = scenario(`
    stats: { mark: 0 }
    conditions: { fuse: { duration: 1, triggers: { ended: ${note('"if(expired, 1, 2)"')} } } }
    actions:
      light: { effects: [{ apply: fuse }] }
      snuff: { target: self, effects: [{ remove: fuse }] }`);
  fight.act('Rolf', 'light', 'Snik');
  fight.wait('Snik');
  fight.act('Rolf', 'light', 'Snik');
  fight.act('Snik', 'snuff');
  expect(notes(fight)).toEqual(['Snik 1', 'Snik 2']);
});

it('skips the trigger of a condition that an earlier one removed', () => {
  const fight = scenario(
    fighters(
      'turnStart: [{ remove: poisoned }]',
      '\n  conditions: { poisoned: { triggers: { turnStart: [{ damage: 9 }] } } }',
    ),
    { heroes: [{ id: 'Rolf', conditions: ['poisoned'] }], monsters: ['Snik'] },
  );
  expect(fight.health('Rolf')).toBe(100);
});

it('ends triggers that feed each other in a fault that names them, with the state unchanged', () => {
  const fight = scenario(
    `
    gear:
      thorns: { triggers: { damaged: [{ heal: 9 }, { damage: d2, to: target }] } }
      mirror: { triggers: { damaged: [{ heal: 9 }, { damage: 1, to: target }] } }`,
    { heroes: [{ id: 'Rolf', gear: ['thorns'] }], monsters: [{ id: 'Snik', gear: ['mirror'] }] },
  );
  const before = fight.game.state;
  const { fault } = fight.attempt('Rolf', 'hit', 'Snik', { power: 1 });
  expect(fault.message).toContain('gear.thorns.triggers.damaged');
  expect(fault.message).toContain('gear.mirror.triggers.damaged');
  expect(fight.game.state).toEqual(before);
  expect(fight.attempt('Rolf', 'wait').ok).toBe(true);
});
