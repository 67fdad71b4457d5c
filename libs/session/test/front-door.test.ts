import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import * as core from '@turnwright/game-core';
import * as protocols from '@turnwright/protocols';
import * as session from '../src/index.js';

const { Session } = session;
const { adventure, quest, heroes } = core.rulesets;
const wait = (game) => game.play({ type: 'act', actor: game.view.turn, action: 'wait' });

it("runs the manual's page from top to bottom", () => {
  const page = readFileSync(join(__dirname, '../../../docs/own-game.md'), 'utf8');
  const body = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code)
    .join('')
    .replace(/^import (.*) from '@turnwright\/(.*)';$/gm, "const $1 = modules['$2'];")
    .replace(/^(.*); \/\/ => (.*)$/gm, 'expect($1).toEqual($2);');
  expect.assertions(7);
  compileFunction(body, ['modules', 'expect'])({ 'game-core': core, protocols, session }, expect);
});

it.each([
  [adventure, 'wolves', 'monsters'],
  [quest, 'quest', 'enemies'],
])(
  'gives bots every team but the first, and a fresh seed that plays the same again',
  (rules, encounter, team) => {
    const first = Session.start(rules, { encounter });
    expect(first.table.bots).toEqual([{ team }]);
    expect(Session.start(rules, { encounter }).seed).not.toBe(first.seed);
    expect(Session.start(rules, { encounter, seed: first.seed }).state).toEqual(first.state);
  },
);

it.each([
  [{ encounter: 'wolvs' }, "Did you mean 'wolves'?"],
  [{ encounter: 'wolves', bots: [{ team: 'monster' }] }, "Did you mean 'monsters'?"],
  [{ encounter: 'wolves', bots: [{ team: 'monsters', bot: 'gredy' }] }, "Did you mean 'greedy'?"],
  [{ encounter: 'wolves', bots: ['monsters'] }, 'a list of { team, bot }'],
  [{ encounter: 'wolves', sead: 1 }, "Did you mean 'seed'?"],
  [{ encounter: 'wolves', bot: [] }, "Did you mean 'bots'?"],
  [{ encounter: 'wolves', save: 'slot1' }, "save must be a function, not 'slot1'"],
  ['wolves', "options must be a mapping of encounter, teams, seed, bots, save, not 'wolves'"],
])('refuses to start with %j', (options, message) => {
  expect(() => Session.start(adventure, options)).toThrow(message);
});

it('suggests a campaign for a misspelt key', () => {
  expect(() => Session.start(quest, { encounter: 'qest' })).toThrow("Did you mean 'quest'?");
});

it('points one who makes it like a Game to `start`', () => {
  expect(() => new Session(adventure, { encounter: 'wolves' })).toThrow('Session.start(');
});

it('refuses rules that are given to `load`, which would go on without them', () => {
  const text = Session.start(heroes).save();
  expect(() => Session.load(text, { rules: adventure })).toThrow("unknown key 'rules'");
  expect(() => Session.load(text, adventure)).toThrow('unknown key');
});

it('tells listeners all in order, when one of them plays on, and of an undo', () => {
  const game = Session.start(adventure, { encounter: 'lesson', seed: 1, bots: [] });
  const [opening, heard] = [game.history.length, []];
  const stop = game.on('waited', () => (stop(), wait(game)));
  game.on('*', (event) => heard.push(event));
  wait(game);
  expect(game.undoDepth).toBe(2);
  game.undo();
  expect(heard).toEqual(game.history.slice(opening));
  expect(heard.at(-1).type).toBe('undone');
});

it.each([
  ['one person', undefined],
  ['two people', []],
  [
    'only bots, which differ',
    [
      { team: 'heroes', bot: 'random' },
      { team: 'monsters', bot: 'greedy' },
    ],
  ],
])('loads a save of %s, and plays on the same', (_, bots) => {
  const game = Session.start(adventure, { encounter: 'lesson', seed: 1, bots });
  const loaded = Session.load(game.save());
  for (const one of [game, loaded]) {
    expect(one.playBots()).toBeNull();
    if (!one.isOver) wait(one);
    one.playBots();
  }
  expect(loaded.events).toEqual(game.events);
});

it('saves a game of free turns, which has no teams', () => {
  const game = Session.start(heroes);
  game.play({ type: 'add', class: 'mage', name: 'Ada' });
  expect(Session.load(game.save()).view).toEqual(game.view);
});

it('keeps its rules when later ones lack the strategy that a bot plays', () => {
  const bots = [{ team: 'heroes', bot: 'cunning' }];
  const game = Session.start(adventure, { encounter: 'rescue', bots });
  const later = structuredClone(adventure.definition);
  Object.assign(later.encounters.rescue, { strategies: {}, expect: [] });
  expect(game.patch(core.compileRuleset(later).ruleset).refusal.message).toContain("'cunning'");
  expect(game.ruleset).toBe(adventure);
});

it('refuses text that is no save', () => {
  expect(() => Session.load('{}')).toThrow(
    new TypeError('this is not a saved game, and was left as it is'),
  );
});
