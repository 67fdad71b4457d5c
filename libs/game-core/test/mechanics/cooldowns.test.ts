import { scenario } from '../support/scenario.js';

const rules = `
  conditions: { stunned: { duration: 1, skipsTurn: true } }
  actions:
    smash: { cooldown: 2, effects: [{ damage: 1 }] }
    potion: { target: self, uses: 1 + user.level, effects: [{ heal: 1 }] }
    stun: { effects: [{ apply: stunned }] }`;

it("closes an action for that many of the user's following turns", () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'smash', 'Snik');
  fight.act('Snik', 'smash', 'Rolf');
  expect(fight.refusal('Rolf', 'smash', 'Snik')).toEqual({
    code: 'ON_COOLDOWN',
    message: 'Smash is ready in 2 turns',
  });
  fight.wait('Rolf', 'Snik');
  expect(fight.action('smash').cooldownLeft).toBe(1);
  fight.wait('Rolf', 'Snik');
  expect(fight.action('smash').refusal).toBeNull();
});

it('counts a skipped turn', () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'smash', 'Snik');
  fight.act('Snik', 'stun', 'Rolf');
  fight.wait('Snik');
  expect(fight.action('smash').cooldownLeft).toBe(1);
});

it('limits the uses of each character in one game', () => {
  const fight = scenario(rules);
  for (const left of [2, 1]) {
    expect(fight.action('potion').usesLeft).toBe(left);
    fight.act('Rolf', 'potion');
    fight.wait('Snik');
  }
  expect(fight.refusal('Rolf', 'potion').code).toBe('NO_USES_LEFT');
  fight.wait('Rolf');
  expect(fight.action('potion').usesLeft).toBe(2);
});

it('shows no wait for an action that has only uses', () => {
  const fight = scenario('actions: { flick: { uses: 3, endsTurn: false, effects: [] } }');
  fight.act('Rolf', 'flick', 'Snik');
  expect(fight.action('flick')).toMatchObject({ cooldownLeft: 0, usesLeft: 2, refusal: null });
});
