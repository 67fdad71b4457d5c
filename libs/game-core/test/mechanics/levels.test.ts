import { PARTY, scenario } from '../support/scenario.js';

const rules = `
  stats: { maxHealth: 100 * level, maxMana: 10 * level }
  classes: { fighter: { actions: [hit, { action: cleave, level: 2 }] } }
  actions: { cleave: { cost: 1, effects: [{ damage: 1 }] } }`;

it('refills health and mana', () => {
  const fight = scenario(rules);
  fight.hit('Rolf', 'Snik');
  expect(fight.game.levelUp('Snik').events).toMatchObject([
    { type: 'leveledUp', level: 2, health: 200, maxHealth: 200, mana: 20 },
  ]);
});

it('unlocks an action at its level', () => {
  const fight = scenario(rules);
  expect(fight.refusal('Rolf', 'cleave', 'Snik').code).toBe('UNKNOWN_ACTION');
  fight.game.levelUp('Rolf');
  expect(fight.action('cleave').targets).toEqual(['Snik']);
});

it('does not raise the fallen where there are turns', () => {
  const fight = scenario(rules, PARTY);
  fight.hit('Rolf', 'Snik', 100);
  fight.game.levelUp('Snik');
  expect(fight.who('Snik')).toMatchObject({ level: 2, alive: false });
});
