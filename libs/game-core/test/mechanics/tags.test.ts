import { scenario, types } from '../support/scenario.js';

it("gives everyone its keys, before the class's", () => {
  const fight = scenario(`
    stats: { n: 0 }
    everyone: { add: { maxHealth: 5 }, actions: [nod], tags: [mortal], triggers: { battleStart: [{ set: { n: 1 } }] } }
    classes: { fighter: { actions: [hit], triggers: { battleStart: [{ set: { n: user.n * 10 } }] } } }
    actions: { nod: { target: self, effects: [] } }`);
  expect(fight.who('Snik')).toMatchObject({ maxHealth: 105, class: 'fighter', tags: ['mortal'] });
  expect(fight.stat('Snik', 'n')).toBe(10);
  expect(fight.game.view().actions.map(({ id }) => id)).toEqual(['nod', 'hit']);
});

const RULES = `
  classes: { ghoul: { tags: [undead, cursed] }, saint: { immune: [bane] } }
  gear: { ring: { tags: [shiny] } }
  conditions: { cursed: { tags: [bane] }, weak: { tags: [bane] }, brave: {} }
  actions:
    cleanse: { effects: [{ remove: bane }] }
    curse: { effects: [{ apply: weak }] }`;

it.each([
  ['undead', true],
  ['ghoul', true],
  ['shiny', true],
  ['local', true],
  ['fighter', false],
  // A condition's key means only the condition.
  ['cursed', false],
])("has(target, '%s') is %s", (word, truth) => {
  const fight = scenario(
    `${RULES}\n    ask: { hit: "has(target, '${word}')", effects: [] }`,
    { heroes: ['Rolf'], monsters: [{ class: 'ghoul', gear: ['ring'], conditions: ['here'] }] },
    { conditions: { here: { tags: ['local'] } } },
  );
  expect(types(fight.act('Rolf', 'ask', 'ghoul')).includes('missed')).toBe(!truth);
});

it('removes, and resists, every condition with a tag', () => {
  const fight = scenario(RULES, {
    heroes: ['Rolf', 'Una'],
    monsters: [{ id: 'Snik', conditions: ['cursed', 'brave', 'weak'] }, { class: 'saint' }],
  });
  fight.act('Rolf', 'cleanse', 'Snik');
  expect(fight.conditions('Snik')).toEqual(['brave']);
  expect(types(fight.act('Una', 'curse', 'saint'))).toContain('conditionResisted');
});
