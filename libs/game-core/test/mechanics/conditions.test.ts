import { Game } from '../../src/index.js';
import { PARTY, scenario, types } from '../support/scenario.js';

const rules = `
  conditions:
    stunned: { duration: 1, skipsTurn: true }
    poisoned: { duration: 3, maxStacks: 3 }
    cursed: {}
    warded: { immune: [cursed] }
  actions:
    bash: { effects: [{ apply: stunned }] }
    poison: { params: { turns: { default: 3 } }, effects: [{ apply: poisoned, stacks: 2, duration: turns }] }
    curse: { effects: [{ apply: cursed }] }
    soothe: { target: self, effects: [{ remove: poisoned, stacks: 1 }] }
    cure: { target: self, effects: [{ remove: poisoned }, { remove: cursed }] }`;

it('costs a stunned character exactly one turn', () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'bash', 'Snik');
  expect(fight.last('turnSkipped')).toMatchObject({ character: 'Snik', condition: 'stunned' });
  expect(fight.whoseTurn()).toBe('Rolf');
  fight.wait('Rolf');
  expect(fight.whoseTurn()).toBe('Snik');
});

it('keeps one copy: more stacks up to the limit, the larger count of turns, the newest source', () => {
  const fight = scenario(rules, PARTY);
  fight.act('Rolf', 'poison', 'Snik', { turns: 5 });
  fight.act('Una', 'poison', 'Snik', { turns: 2 });
  expect(fight.who('Snik').conditions).toMatchObject([{ stacks: 3, turns: 5, source: 'Una' }]);
});

it('has one stack, and lasts until removed, by default', () => {
  const fight = scenario(rules);
  for (let round = 0; round < 3; round++) {
    fight.act('Rolf', 'curse', 'Snik');
    fight.wait('Snik');
  }
  expect(fight.condition('Snik', 'cursed')).toMatchObject({ stacks: 1, turns: null });
});

it('removes some stacks, or all, and says nothing of what is not there', () => {
  const fight = scenario(rules);
  fight.act('Rolf', 'poison', 'Snik');
  fight.act('Snik', 'soothe');
  expect(fight.last('conditionReduced').stacks).toBe(1);
  fight.act('Rolf', 'poison', 'Snik');
  fight.act('Snik', 'cure');
  expect(fight.all('conditionEnded')).toMatchObject([
    { condition: 'poisoned', cause: { key: 'cure' } },
  ]);
});

it('cannot be applied to the immune', () => {
  const fight = scenario(rules, {
    heroes: ['Rolf'],
    monsters: [{ id: 'Snik', conditions: ['warded'] }],
  });
  expect(types(fight.act('Rolf', 'curse', 'Snik'))).toContain('conditionResisted');
  expect(fight.conditions('Snik')).toEqual(['warded']);
});

it("credits a condition's own conditions to whoever applied the first, across a save", () => {
  const fight = scenario(`
    conditions:
      curse: { duration: 1, triggers: { ended: [{ apply: doom }] } }
      doom: { duration: 3, triggers: { turnStart: [{ damage: 10 }] } }
    actions: { hex: { effects: [{ apply: curse }] } }`);
  fight.act('Rolf', 'hex', 'Snik');
  fight.wait('Snik', 'Rolf', 'Snik');
  const game = Game.restore(fight.game.ruleset, JSON.parse(JSON.stringify(fight.game.state)));
  expect(game.act({ actor: 'Rolf', action: 'wait' }).events.at(-1)).toMatchObject({
    type: 'damaged',
    cause: { key: 'doom', character: 'Snik', author: 'Rolf' },
  });
});
