import { compileRuleset, Game, rulesets, startGame } from '../../src/index.js';

const { adventure } = rulesets;
const party = (...members) => ({ encounter: 'lesson', teams: [{ team: 'heroes', members }] });

it.each([
  [() => new Game(adventure, { encountr: 'lesson' }), "Did you mean 'encounter'?"],
  [() => new Game(adventure, party({ class: 'mage', lvl: 5 })), "Did you mean 'level'?"],
  [() => new Game(adventure).on('damage', () => {}), "Did you mean 'damaged'?"],
  [() => new Game(compileRuleset({ format: 1 })), 'the `ruleset` in what'],
  [() => Game.restore(adventure, '{}'), 'JSON.parse'],
])("names a programmer's slip (%#)", (slip, mend) => {
  expect(slip).toThrow(mend);
});

it('names the field of a move that is missing', () => {
  const { refusal } = new Game(adventure, { encounter: 'lesson' }).act({ action: 'wait' });
  expect(refusal.message).toMatch(/^actor must be text/);
});

it('numbers unnamed members of one class', () => {
  const { state } = startGame(
    adventure,
    party({ class: 'mage' }, { class: 'rogue' }, { class: 'mage', name: null }),
  );
  expect(state.characters.map(({ id, name }) => `${id} ${name}`)).toEqual([
    'mage1 Mage 1',
    'rogue Rogue',
    'mage2 Mighty Magician',
    'orc Orc',
  ]);
});

it('restores a game after its numbers change', () => {
  const rules = (classes) => compileRuleset({ format: 1, turns: 'free', classes }).ruleset;
  const game = new Game(rules({ knight: {}, ogre: {} }));
  game.add({ class: 'knight' });
  const stronger = rules({ knight: { stats: { maxHealth: 120 } }, ogre: {} });
  expect(Game.restore(stronger, game.state).character('knight').maxHealth).toBe(120);
});

it("shows a cooldown's length, unless that would show a roll", () => {
  const actions = { fixed: { cooldown: 3, effects: [] }, rolled: { cooldown: 'd6', effects: [] } };
  const { ruleset } = compileRuleset({
    format: 1,
    turns: 'free',
    actions,
    classes: { imp: { actions: ['fixed', 'rolled'] } },
  });
  const game = new Game(ruleset);
  game.add({ class: 'imp' });
  expect(game.view().actions).toMatchObject([{ cooldown: 3, cooldownLeft: 0 }, { cooldown: null }]);
});
