import { PARTY, scenario } from '../support/scenario.js';

it.each([
  ['enemy', ['Snik']],
  ['ally', ['Rolf', 'Una']],
  ['fallenAlly', ['Ulf']],
  ['anyone', ['Rolf', 'Una', 'Snik']],
])('aims `target: %s` at %j', (target, ids) => {
  const fight = scenario(`actions: { poke: { target: ${target}, effects: [] } }`, {
    heroes: ['Rolf', 'Una', { id: 'Ulf', health: 0 }, { id: 'Mule', bystander: true }],
    monsters: ['Snik', { id: 'Grub', health: 0 }],
  });
  expect(fight.action('poke').targets).toEqual(ids);
});

it('needs a target only for an action that is aimed', () => {
  const fight = scenario(`
    actions:
      rest: { target: self, effects: [] }
      sweep: { area: all, effects: [] }`);
  expect(fight.refusal('Rolf', 'hit').code).toBe('TARGET_REQUIRED');
  expect(fight.refusal('Rolf', 'rest', 'Snik').code).toBe('INVALID_TARGET');
  expect(fight.refusal('Rolf', 'sweep', 'Snik').code).toBe('INVALID_TARGET');
  expect(fight.attempt('Rolf', 'rest').ok).toBe(true);
  expect(fight.attempt('Snik', 'rest', 'Snik').ok).toBe(true);
});

it('draws a random target for each strike', () => {
  const fight = scenario(
    'actions: { hail: { area: random, strikes: 40, effects: [{ damage: 1 }] } }',
    PARTY,
  );
  fight.act('Rolf', 'hail');
  const [snik, grub] = fight.health('Snik', 'Grub');
  expect(snik + grub).toBe(160);
  expect(Math.max(snik, grub)).toBeLessThan(92);
});

it.each(['one', 'all', 'random'])('filters `area: %s` once, before the cost is paid', (area) => {
  const fight = scenario(
    `
    stats: { maxMana: 10 }
    actions:
      ambush:
        area: ${area}
        cost: 10
        strikes: 3
        requires: user.mana == 10 and target.health == 100
        effects: [{ damage: 1 }]`,
    { heroes: ['Rolf'], monsters: [{ id: 'Snik', health: 50 }, 'Grub'] },
  );
  fight.act('Rolf', 'ambush', area === 'one' ? 'Grub' : undefined);
  expect(fight.health('Snik', 'Grub')).toEqual([50, 97]);
});

it('is not legal with no target left, and gives the first reason that fails', () => {
  const fight = scenario(`
    actions:
      finish:
        area: all
        requires:
          - { test: true, reason: Never seen }
          - { test: target.health < 10, reason: Nobody is weak enough }
        effects: []`);
  expect(fight.action('finish').refusal).toEqual({
    code: 'REQUIREMENT_NOT_MET',
    message: 'Nobody is weak enough',
  });
});

const bindings = `
  conditions:
    silenced: { requires: not is('spell') }
    taunted: { requires: not is('melee') or target == source or not alive(source) }
  actions:
    bolt: { tags: [spell], effects: [] }
    slash: { tags: [melee], effects: [] }
    hush: { effects: [{ apply: silenced }] }
    taunt: { area: all, effects: [{ apply: taunted }] }`;

it('silences', () => {
  const fight = scenario(bindings);
  fight.act('Rolf', 'hush', 'Snik');
  expect(fight.action('bolt').refusal.code).toBe('REQUIREMENT_NOT_MET');
  expect(fight.action('slash').refusal).toBeNull();
});

it('taunts until the source falls', () => {
  const fight = scenario(bindings, PARTY);
  fight.wait('Rolf');
  fight.act('Una', 'taunt');
  expect([fight.action('slash').targets, fight.action('bolt').targets]).toEqual([
    ['Una'],
    ['Rolf', 'Una'],
  ]);
  fight.hit('Snik', 'Una', 100);
  expect(fight.action('slash').targets).toEqual(['Rolf']);
});
