import { describeRuleset, Game, previewCharacter } from '../../src/index.js';
import { scenario } from '../support/scenario.js';

const RULES = `
  stats: { grit: 0, toughness: maxHealth / 2 }
  classes: { fighter: { stats: { maxHealth: (level)d8 + grit } } }
  conditions: { braced: { add: { grit: 100 } } }
  actions: { brace: { target: self, effects: [{ apply: braced }] } }`;
const TEAMS = { heroes: ['Rolf'], monsters: [{ id: 'rat', count: 60 }] };

it('is rolled for each character as it joins', () => {
  const { characters } = scenario(RULES, TEAMS).game.view();
  expect(new Set(characters.map(({ maxHealth }) => maxHealth))).toEqual(
    new Set([1, 2, 3, 4, 5, 6, 7, 8]),
  );
  expect(characters.every(({ health, maxHealth }) => health === maxHealth)).toBe(true);
});

it('keeps its dice while the rest of its formula moves, and through a restore', () => {
  const fight = scenario(RULES, TEAMS);
  const rolled = fight.who('Rolf').maxHealth;
  fight.act('Rolf', 'brace');
  expect(fight.who('Rolf').maxHealth).toBe(rolled + 100);
  expect(Game.restore(fight.game.ruleset, fight.game.state).view()).toEqual(fight.game.view());
});

it('adds one die at a level-up', () => {
  const fight = scenario(RULES, TEAMS);
  for (const { id, maxHealth } of fight.game.view().characters) {
    fight.game.levelUp(id);
    expect([1, 2, 3, 4, 5, 6, 7, 8]).toContain(fight.who(id).maxHealth - maxHealth);
  }
});

it('is named in a preview, with the stats that follow from it', () => {
  const { ruleset } = scenario(RULES).game;
  const rolled = (stats) => previewCharacter(ruleset, { class: 'fighter', stats }).character.rolled;
  expect(rolled({})).toEqual(['maxHealth', 'toughness']);
  expect(rolled({ maxHealth: 5 })).toBeUndefined();
  expect(describeRuleset(ruleset).encounters[0].teams[0].members[0].rolled).toContain('maxHealth');
});
