import { scenario } from '../support/scenario.js';

const rules = `
  stats: { might: 10 }
  classes: { fighter: { actions: [hit, rage, calm] } }
  gear:
    sword: { slot: weapon, add: { might: 1 }, actions: [slash] }
    axe: { slot: weapon, add: { might: 2 } }
    ring: { add: { might: 100 } }
  styles:
    wild: { multiply: { might: 2 }, actions: [slash] }
    steady: {}
  actions:
    slash: { effects: [{ damage: "stacks(user, 'sword') + if(has(user, 'wild'), 10, 0)" }] }
    rage: { target: self, effects: [{ style: wild }] }
    calm: { target: self, effects: [{ style: steady }] }`;

const armed = () =>
  scenario(rules, {
    heroes: [{ id: 'Rolf', gear: ['sword', 'ring'], style: 'steady' }],
    monsters: ['Snik'],
  });

it('holds one piece of gear for each slot, with its stats and actions', () => {
  const fight = armed();
  expect([fight.stat('Rolf', 'might'), fight.action('slash').id]).toEqual([111, 'slash']);
  fight.game.equip('Rolf', 'axe');
  expect(fight.who('Rolf').gear.map(({ key }) => key)).toEqual(['ring', 'axe']);
  expect([fight.stat('Rolf', 'might'), fight.action('slash')]).toEqual([112, undefined]);
});

it('holds one style', () => {
  const fight = armed();
  fight.act('Rolf', 'rage');
  expect([fight.who('Rolf').style.key, fight.stat('Rolf', 'might')]).toEqual(['wild', 222]);
  fight.wait('Snik');
  fight.act('Rolf', 'calm');
  expect([fight.who('Rolf').style.key, fight.stat('Rolf', 'might')]).toEqual(['steady', 111]);
});

it('lists once an action that is granted twice, and lets formulas ask for gear and styles', () => {
  const fight = armed();
  fight.act('Rolf', 'rage');
  fight.wait('Snik');
  expect(fight.game.legalActions().filter(({ action }) => action === 'slash')).toHaveLength(1);
  fight.act('Rolf', 'slash', 'Snik');
  expect(fight.health('Snik')).toBe(89);
});

it('refuses a member with two pieces for one slot', () => {
  expect(() =>
    scenario(rules, { a: [{ id: 'Rolf', gear: ['sword', 'axe'] }], b: ['Snik'] }),
  ).toThrow("sword and axe both need the slot 'weapon'");
});

it("starts in its class's style, unless it has its own", () => {
  const fight = scenario(rules.replace('fighter: {', 'fighter: { style: wild,'), {
    heroes: [{ id: 'Rolf', style: 'steady' }],
    monsters: ['Snik'],
  });
  expect(['Rolf', 'Snik'].map((id) => fight.who(id).style.key)).toEqual(['steady', 'wild']);
});
