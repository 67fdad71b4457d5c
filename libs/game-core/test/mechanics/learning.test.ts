import { scenario } from '../support/scenario.js';

const rules = `
  actions:
    spell: { cooldown: 1, params: { power: { max: 50 } }, effects: [{ damage: "if(is('spell'), power, 0)" }] }`;

const learn = (fight, name, power) =>
  fight.game.learn({ character: 'Rolf', action: 'spell', name, params: { power } });

it('appends a copy with its own id, name, params and cooldown', () => {
  const fight = scenario(rules);
  learn(fight, 'Spark', 5);
  learn(fight, 'Spark', 30);
  expect(fight.all('learned').map(({ action }) => action)).toEqual(['spell#1', 'spell#2']);
  expect(fight.act('Rolf', 'spell#2', 'Snik')[0]).toMatchObject({ actionName: 'Spark' });
  fight.wait('Snik');
  expect(fight.refusal('Rolf', 'spell#2', 'Snik').code).toBe('ON_COOLDOWN');
  fight.act('Rolf', 'spell#1', 'Snik');
  expect(fight.health('Snik')).toBe(65);
});

it('lets no later command change the params', () => {
  const fight = scenario(rules);
  learn(fight, 'Spark', 5);
  expect(fight.refusal('Rolf', 'spell#1', 'Snik', { power: 50 }).message).toContain('were fixed');
});

it('refuses a lesson that is out of range, and a copy that was never learned', () => {
  const fight = scenario(rules);
  expect(learn(fight, 'Spark', 51).refusal.code).toBe('INVALID_ARGUMENT');
  learn(fight, 'Spark', 5);
  for (const id of ['spell#0', 'spell#2', 'hit#1', 'spell#01', '1'])
    expect(fight.refusal('Rolf', id, 'Snik').code).toBe('UNKNOWN_ACTION');
});
