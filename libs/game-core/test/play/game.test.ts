import fc from 'fast-check';
import {
  describeRuleset,
  Game,
  perform,
  play,
  previewCharacter,
  REFUSAL_CODES,
  restoreState,
  rulesets,
  startGame,
  view,
} from '../../src/index.js';
import { rulesetToYaml } from '../../src/loading/index.js';
import { load, read } from '../support/rules.js';
import { Fight, scenario } from '../support/scenario.js';

const bridge = load(read('libs/game-core/test/fixtures/ogres-bridge.yaml'));
const duel = load(read('examples/reference-duel.yaml'));
const stored = (game) => JSON.parse(JSON.stringify(game.state));

describe('Game', () => {
  function heroes() {
    const game = new Game(rulesets.heroes);
    game.add({ class: 'warrior', name: 'Aragorn' });
    game.add({ class: 'rogue', name: 'Orc' });
    return game;
  }
  const attack = { actor: 'Aragorn', action: 'attack', target: 'Orc' };

  it('tells listeners after the state has changed, until they stop', () => {
    const game = heroes();
    const seen = [];
    const stop = game.on('damaged', ({ character }) => seen.push(game.character(character).health));
    game.act(attack);
    stop();
    game.act(attack);
    expect(seen).toEqual([84]);
  });

  it('keeps the order of events when a listener plays', () => {
    const game = heroes();
    const heard = [];
    const stop = game.on('acted', () => {
      stop();
      game.levelUp('Orc');
    });
    game.on('*', ({ type }) => heard.push(type));
    game.act(attack);
    expect(heard).toEqual(['acted', 'damaged', 'leveledUp']);
  });

  it('cannot be changed through what it hands out', () => {
    const game = heroes();
    game.state.characters[1].health = -5;
    game.character('Orc').health = -5;
    game.view().characters[1].health = -5;
    expect(game.character('Orc').health).toBe(100);
  });

  it('throws for what is not a ruleset, an encounter or a character', () => {
    expect(() => new Game('heroes')).toThrow('ruleset must be one of `rulesets`');
    expect(() => new Game(bridge, { encounter: 'brige' })).toThrow("Did you mean 'bridge'?");
    expect(() => heroes().character('Ork')).toThrow("Did you mean 'Orc'?");
  });

  it('sets up a fight by commands', () => {
    const game = new Game(duel);
    const code = (result) => result.refusal?.code;
    expect(code(game.add({ class: 'mage' }))).toBe('INVALID_ARGUMENT');
    game.add({ class: 'mage', team: 'a' });
    expect(code(game.start())).toBe('INVALID_ARGUMENT');
    expect(code(game.add({ class: 'mage', team: 'b' }))).toBe('ID_TAKEN');
    game.add({ class: 'rogue', team: 'b' });
    expect(code(game.act({ actor: 'mage', action: 'wait' }))).toBe('NOT_STARTED');
    expect([code(game.start()), code(game.start())]).toEqual([undefined, 'ALREADY_STARTED']);
    expect(code(game.add({ class: 'warrior', team: 'c' }))).toBe('UNKNOWN_TEAM');
    game.add({ class: 'warrior', team: 'a' });
    game.act({ actor: 'mage', action: 'wait' });
    game.act({ actor: 'rogue', action: 'wait' });
    expect(game.view().order).toEqual(['mage', 'rogue', 'warrior']);
  });
});

describe('startGame', () => {
  const party = (members, team = 'heroes') => ({ encounter: 'bridge', teams: [{ team, members }] });

  it("puts a party in the place of an encounter's team", () => {
    const { state } = startGame(bridge, party([{ class: 'mage', name: 'Ada', level: 2 }]));
    expect(view(bridge, state).characters.map(({ id }) => id)).toEqual(['Ada', 'ogre']);
  });

  const crowd = Array.from({ length: 200 }, (_, i) => ({ class: 'mage', id: `m${i}` }));
  it.each([
    ['INVALID_ARGUMENT', null],
    ['INVALID_ARGUMENT', { teams: [null] }],
    ['INVALID_ARGUMENT', { seed: {} }],
    ['INVALID_ARGUMENT', party([])],
    ['INVALID_ARGUMENT', party([{ class: 'mage', level: 1.5 }])],
    ['UNKNOWN_ENCOUNTER', { encounter: 'moon' }],
    ['UNKNOWN_TEAM', party([{ class: 'mage' }], 'villains')],
    ['UNKNOWN_CLASS', party([{ class: 'bard' }])],
    ['UNKNOWN_GEAR', party([{ class: 'mage', gear: ['lute'] }])],
    ['UNKNOWN_STYLE', party([{ class: 'mage', style: 'jazz' }])],
    ['UNKNOWN_STAT', party([{ class: 'mage', stats: { charm: 1 } }])],
    ['ID_TAKEN', party([{ class: 'mage', id: 'ogre' }])],
    ['TOO_MANY_CHARACTERS', party(crowd)],
  ])('refuses with %s (%#)', (code, options) =>
    expect(startGame(bridge, options).refusal.code).toBe(code),
  );

  it('rolls differently for seeds that differ only at the end', () => {
    const roll = (seed) =>
      scenario(
        'classes: { fighter: { triggers: { battleStart: [{ set: { maxHealth: d1000000 } }] } } }',
        undefined,
        { seed },
      ).who('Rolf').maxHealth;
    const long = 'a'.repeat(40);
    expect(roll(`${long}1`)).toBe(roll(`${long}1`));
    expect(roll(`${long}1`)).not.toBe(roll(`${long}2`));
  });
});

it('answers any value given as a command, and a refusal changes nothing', () => {
  const { state } = startGame(bridge, { encounter: 'bridge' });
  const field = (...likely) => fc.oneof(fc.constantFrom(...likely), fc.jsonValue({ maxDepth: 1 }));
  const commands = fc.record(
    {
      type: field('act', 'add', 'learn', 'levelUp', 'equip', 'start', 'concede'),
      ...Object.fromEntries(
        ['actor', 'target', 'character', 'id', 'name'].map((key) => [
          key,
          field('una', 'rolf', 'ogre'),
        ]),
      ),
      action: field('smite', 'wait'),
      class: field('ogre'),
      team: field('heroes'),
      ...Object.fromEntries(
        ['params', 'stats', 'gear', 'style', 'level'].map((key) => [key, field(undefined)]),
      ),
    },
    { requiredKeys: ['type'] },
  );
  const property = fc.property(fc.oneof(commands, commands, fc.jsonValue()), (command) => {
    const copy = restoreState(bridge, state);
    const refusal = perform(bridge, copy, command);
    if (!refusal) return void restoreState(bridge, copy);
    expect(REFUSAL_CODES).toContain(refusal.code);
    expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

describe('restoreState', () => {
  it.each([
    ['format', (state) => (state.format = 3)],
    ['current', (state) => (state.current = -1)],
    ['order', (state) => state.order.push(9)],
    ['random', (state) => state.random.pop()],
    ['characters.0', (state) => (state.characters[0].health = 1e6)],
    ['characters.0', (state) => (state.characters[0].held = [])],
    ['characters.1', (state) => (state.characters[1].origin = 999)],
  ])('refuses a state whose %s is wrong', (where, spoil) => {
    const state = stored(new Game(bridge, { encounter: 'bridge' }));
    spoil(state);
    expect(() => Game.restore(bridge, state)).toThrow(`not a game state: ${where}`);
  });

  it('works out stats afresh, and does not trust the stored ones', () => {
    const game = new Game(bridge, { encounter: 'bridge' });
    const state = stored(game);
    state.characters[0].stats.fill(9999);
    expect(Game.restore(bridge, state).character('una')).toEqual(game.character('una'));
  });
});

it('views a moment, which later moves do not change', () => {
  const { state } = startGame(duel, { encounter: 'warrior-mage' });
  const before = view(duel, state);
  perform(duel, state, { type: 'act', actor: 'a', action: 'fireball', target: 'b' });
  expect(before).toMatchObject({
    encounter: { key: 'warrior-mage', name: 'Warrior Mage' },
    round: 1,
    maxRounds: 100,
    turn: 'a',
    teams: ['first', 'second'],
    actions: [
      { id: 'attack', targets: ['b'] },
      { id: 'fireball', actor: 'a', cost: 20, refusal: null },
    ],
  });
});

it('describes a ruleset, and previews a character', () => {
  const { classes, encounters, damageTypes } = describeRuleset(bridge);
  expect(classes.find(({ key }) => key === 'paladin')).toEqual({
    key: 'paladin',
    name: 'Paladin',
    description: null,
    icon: null,
    actions: [
      { action: 'smite', level: 1 },
      { action: 'mend', level: 3 },
    ],
  });
  expect(damageTypes.at(-1)).toMatchObject({ key: 'holy', description: 'radiant light' });
  expect(encounters.at(-1).teams[1].members).toMatchObject([
    { id: 'ogre', maxHealth: 420, mana: null },
  ]);
  expect(previewCharacter(bridge, { class: 'paladin', level: 5 }).character.maxHealth).toBe(194);
  expect(previewCharacter(bridge, null).refusal.code).toBe('INVALID_ARGUMENT');
});

it("plays the Ogre's bridge: holy hits harder, and the ogre is enraged near the end", () => {
  const fight = new Fight(bridge, {
    teams: [
      {
        team: 'heroes',
        members: [{ class: 'paladin', id: 'una', stats: { maxHealth: 5000, maxMana: 5000 } }],
      },
      { team: 'monsters', members: [{ class: 'ogre' }] },
    ],
  });
  while (!fight.conditions('ogre').includes('enraged'))
    if (!fight.attempt('una', 'smite', 'ogre').ok) fight.wait(fight.whoseTurn());
  expect(fight.health('ogre')).toBeLessThan(420 * 0.3);
  expect(fight.stat('ogre', 'strength')).toBe(45);
  expect(fight.all('damaged').every(({ base, amount }) => amount > base)).toBe(true);
});

it('plays the reference duel with the numbers of `heroes`', () => {
  const fight = new Fight(duel, { encounter: 'warrior-mage' });
  fight.act('a', 'attack', 'b');
  fight.act('b', 'fireball', 'a');
  expect(fight.health('a')).toBe(230 - (25 + 16 - 6));
  expect(fight.health('b')).toBeCloseTo(120 - (27 * 1.2 - 3.5));
});

it.each(['__proto__', 'constructor', 'toString', 'length', 'null', 'शक्ति'])(
  'takes %s as a name like any other',
  (name) => {
    const ruleset = load(
      `format: 1
stats: { X: 3 }
damageTypes: { X: { damage: [{ X: amount * takes }] } }
conditions: { X: { takes: { X: 2 } } }
gear: { X: { slot: "X", add: { X: 1 } } }
classes: { X: { actions: ["X"] } }
strategies: { X: [{ use: "X" }] }
actions: { X: { params: { X: {} }, effects: [{ apply: "X" }, { damage: user.X + X }] } }
encounters:
  X:
    teams: { X: [{ class: "X", gear: ["X"] }], b: [{ class: "X", id: b }] }
    wins: { X: X.health > b.health }`.replaceAll('X', name),
    );
    const printed = load(rulesetToYaml(ruleset));
    const state = stored(new Game(printed, { encounter: name }));
    const move = {
      type: 'act',
      actor: name,
      action: name,
      target: 'b',
      params: JSON.parse(`{"${name}": 1}`),
    };
    expect(play(printed, restoreState(printed, state), move).events.slice(-2)).toMatchObject([
      { amount: 10 },
      { winner: name },
    ]);
    expect(new Game(rulesets.heroes).add({ class: name }).refusal.code).toBe('UNKNOWN_CLASS');
  },
);
