import { parse } from 'yaml';
import { merge } from '../../src/format/merge.js';
import { compileRuleset, Game, MisfitError } from '../../src/index.js';

const RULES = parse(`
format: 1
variables: { blows: 0 }
stats: { maxMana: 10, grit: 1 }
pools: { rage: { max: 9, start: 0 }, gold: { max: 99, start: 5, shared: true } }
classes: { knight: { actions: [bomb] }, toad: {} }
gear: { mail: {}, hat: {} }
conditions: { poisoned: { maxStacks: 5 } }
actions:
  bomb:
    cost: 4
    params: { fuse: { default: 1 }, size: { default: 2 } }
    effects:
      - { damage: 10 * size + story.blows }
      - { apply: poisoned, stacks: 4 }
      - { gain: { rage: 3 }, to: user }
      - { change: { grit: 1 }, to: user }
      - { remember: { blows: story.blows + 1 } }
encounters:
  pond:
    teams:
      us: [{ class: knight, gear: [mail] }]
      them: [{ class: toad, id: big, stats: { maxHealth: 300 } }, { class: toad, id: small, stats: { maxHealth: 50 } }]
`);

function rules(edit?) {
  const definition = structuredClone(RULES);
  const { ruleset, problems } = compileRuleset(merge(definition, edit?.(definition) ?? {}));
  expect(problems).toBeUndefined();
  return ruleset;
}

function underWay(ruleset = rules()) {
  const game = new Game(ruleset, { encounter: 'pond', seed: 1 });
  game.learn({ character: 'knight', action: 'bomb', params: { size: 7 } });
  game.act({ actor: 'knight', action: 'bomb', target: 'big', params: { size: 3 } });
  return game;
}

const patched = (edit) => Game.restore(rules(edit), underWay().state);
const pool = (game, key) => game.exportCharacter('knight').pools[key];
const waitForKnight = (game) =>
  ['big', 'small'].map((actor) => game.act({ actor, action: 'wait' }));

it('goes on as it was when keys are added ahead of the old ones, and unused ones go', () => {
  const game = patched((all) => {
    all.classes = { witch: {}, ...all.classes };
    all.gear = { wand: {}, mail: {} };
    all.conditions = { cursed: {}, ...all.conditions };
    all.encounters = { bog: all.encounters.pond, ...all.encounters };
  });
  expect(game.view()).toEqual(underWay().view());
});

it("keeps each member's own stats when members change places", () => {
  const game = patched((all) => void all.encounters.pond.teams.them.reverse());
  expect(['big', 'small'].map((id) => game.character(id).maxHealth)).toEqual([300, 50]);
});

it("gives a member that has lost its own stats its class's, and no more health than that", () => {
  const game = patched((all) => void delete all.encounters.pond.teams.them[0].stats);
  expect(game.character('big')).toMatchObject({ health: 100, maxHealth: 100 });
});

it('starts a new pool or variable as a new game would, and keeps the old ones', () => {
  const game = patched((all) => {
    all.pools = { keys: { max: 5, start: 2, shared: true }, focus: { max: 7 }, ...all.pools };
    all.variables = { bonus: 100, blows: 0 };
    all.actions.bomb.effects[0].damage = 'story.bonus + story.blows';
  });
  expect(['keys', 'focus', 'rage', 'gold'].map((key) => pool(game, key))).toEqual([2, 7, 3, 5]);
  expect(game.character('knight').mana).toBe(6);
  waitForKnight(game);
  game.act({ actor: 'knight', action: 'bomb', target: 'big' });
  expect(game.character('big').health).toBe(270 - 101);
});

it('starts the first shared pools of a game for every team', () => {
  const before = rules((all) => void delete all.pools.gold);
  const later = rules(() => ({ pools: { keys: { max: 5, start: 2, shared: true } } }));
  const game = Game.restore(later, underWay(before).state);
  for (const id of ['knight', 'big'])
    expect(game.exportCharacter(id).pools).toMatchObject({ gold: 5, keys: 2 });
});

it('matches the params of a learned action by key', () => {
  const game = patched((all) => {
    all.actions.bomb.params = { spin: { default: 9 }, size: {} };
  });
  expect(game.exportCharacter('knight').learned[0].params).toEqual({ spin: 9, size: 7 });
});

it('matches the params of a move that is chosen and not yet played', () => {
  const turns = { choose: 'first' };
  const later = rules((all) => {
    all.actions.bomb.params = { size: {} };
    return { turns };
  });
  const game = Game.restore(later, underWay(rules(() => ({ turns }))).state);
  waitForKnight(game);
  expect(game.character('big').health).toBe(270);
});

it('takes in a lower `maxStacks`, where no key has changed', () => {
  const game = patched(() => ({ conditions: { poisoned: { maxStacks: 2 } } }));
  expect(game.character('big').conditions[0].stacks).toBe(2);
});

it('refuses rules that leave a living character no health', () => {
  expect(() => patched(() => ({ conditions: { poisoned: { add: { maxHealth: -300 } } } }))).toThrow(
    'lack: a maxHealth above 0 for Big',
  );
});

it('goes as listed from the next round, once the rules have no initiative', () => {
  const before = rules(() => ({ turns: { initiative: 'user.maxHealth' } }));
  const game = Game.restore(rules(), new Game(before, { encounter: 'pond', seed: 1 }).state);
  for (const actor of ['big', 'knight', 'small']) game.act({ actor, action: 'wait' });
  expect(game.view().turn).toBe('knight');
});

it('needs the key of a team only if it has `wins`', () => {
  const renamed = (wins) => (all) => {
    const { us, them } = all.encounters.pond.teams;
    all.encounters.pond = { teams: { we: us, them }, wins };
  };
  expect(patched(renamed({ them: 'story.blows > 5' })).view().teams).toEqual(['us', 'them']);
  expect(() => patched(renamed({ we: 'story.blows > 5' }))).toThrow(
    'lack: encounters.pond.teams.us.',
  );
});

it('takes in `everyone`', () => {
  const game = patched(() => ({ everyone: { add: { grit: 10 } } }));
  expect(game.character('knight').stats[0].value).toBe(12);
  expect(Game.restore(rules(), game.state).character('knight').stats[0].value).toBe(2);
});

it.each([
  [['gear.mail'], 'mail', 'armour'],
  [['conditions.poisoned'], 'poisoned', 'ill'],
  [['classes.toad'], 'toad', 'frog'],
  [['stats.grit'], 'grit', 'pluck'],
  [['variables.blows'], 'blows', 'hits'],
  [['pools.rage'], 'rage', 'fury'],
  [['pools.gold'], 'gold', 'coins'],
  [['actions.bomb'], 'bomb', 'mine'],
  [['the toad at encounters.pond.teams.them.big'], 'big', 'huge'],
  [['pools.gold with `shared: true`'], '"shared":true', '"shared":false'],
  [['gear.mail', 'conditions.poisoned'], /mail|poisoned/g, '$&2'],
])('names %j as missing', (missing, old, now) => {
  const later = compileRuleset(JSON.parse(JSON.stringify(RULES).replaceAll(old, now))).ruleset;
  const restore = () => Game.restore(later, underWay().state);
  expect(restore).toThrow(MisfitError);
  expect(restore).toThrow(`these rules lack: ${missing.join(', ')}. Put`);
});

it('refuses a fight under way when the way of taking turns has changed', () => {
  expect(() => patched(() => ({ turns: { choose: 'first' } }))).toThrow(
    'the way that these rules take turns',
  );
});
