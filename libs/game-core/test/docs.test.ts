import { compileFunction } from 'node:vm';
import * as core from '../src/index.js';
import { FUNCTIONS } from '../src/formulas/functions.js';
import { GROUP_FUNCTIONS } from '../src/formulas/groups.js';
import { LIMITS } from '../src/limits.js';
import * as yaml from '../src/loading/index.js';
import { openings, playAtRandom } from './support/random-play.js';
import { load, read } from './support/rules.js';
import { Fight, PARTY, scenario } from './support/scenario.js';

const blocks = (page, language) =>
  Array.from(
    page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
    (match) => match[1],
  );

const missingFrom = (page, words) =>
  [...words].filter((word) => !new RegExp(`\`[^\`\\n]*\\b${word}\\b[^\`\\n]*\``).test(page));

describe('the reference', () => {
  const topics = ['formulas', 'characters', 'actions', 'fights', 'field', 'party', 'recipes'].map(
    (topic) => `rules/${topic}`,
  );
  const page = ['rules-format', ...topics, 'campaigns', 'story', 'rules/mistakes']
    .map((name) => read(`docs/${name}.md`))
    .join('');

  it('has examples that load, and the first plays to its end', () => {
    const [first] = blocks(page, 'yaml').map((text) => load(text));
    const steps = [...playAtRandom(first, openings(first)[0], Infinity)];
    expect(steps.at(-1).result.state.outcome).not.toBeNull();
  });

  it('names every key, function and limit', () => {
    const keys = [];
    JSON.stringify(yaml.rulesJsonSchema(), (name, part) => {
      if (name === 'properties') keys.push(...Object.keys(part));
      return part;
    });
    const pages =
      page + ['sheets', 'rpg-maker', 'look', 'languages'].map((name) => read(`docs/${name}.md`));
    expect(missingFrom(pages, [...keys, ...FUNCTIONS.keys(), ...GROUP_FUNCTIONS.keys()])).toEqual(
      [],
    );
    const figures = page.slice(page.indexOf('## Limits')).match(/\d+(,\d+)*/g);
    expect(figures).toEqual(
      expect.arrayContaining(Object.values(LIMITS).map((limit) => limit.toLocaleString('en'))),
    );
  });
});

describe('the recipes', () => {
  const [counter, confusion, charge, slots, points, potions, curse, escape, help] = blocks(
    read('docs/rules/recipes.md'),
    'yaml',
  );
  const having = (condition) => ({
    heroes: [{ id: 'Rolf', conditions: [condition] }],
    monsters: ['Snik'],
  });

  it('escapes half of the time at equal speed', () => {
    const flights = [...Array(200).keys()].filter((seed) => {
      const fight = scenario(escape, undefined, { seed });
      fight.act('Rolf', 'run');
      return fight.outcome()?.fled;
    });
    expect(Math.abs(flights.length - 100)).toBeLessThan(25);
  });

  it('calls for help', () => {
    const fight = new Fight(load(help), { encounter: 'hall' });
    fight.game.play({ type: 'effects', effects: [{ damage: 50, to: 'chief' }] });
    fight.wait('Rolf');
    expect(fight.all('arrived')).toHaveLength(2);
  });

  it('counters', () => {
    const fight = scenario(counter, having('enGarde'));
    fight.wait('Rolf');
    fight.hit('Snik', 'Rolf');
    expect(fight.health('Snik')).toBe(96);
  });

  it('confuses', () => {
    const hurt = [1, 2, 3, 4, 5, 6].map(
      (seed) => scenario(confusion, having('confused'), { seed }).last('damaged').character,
    );
    expect(new Set(hurt)).toEqual(new Set(['Rolf', 'Snik']));
  });

  it('charges a blow', () => {
    const fight = scenario(charge, PARTY);
    fight.act('Rolf', 'windUp', 'Grub');
    fight.wait('Una', 'Snik', 'Grub');
    expect([fight.health('Snik', 'Grub'), fight.whoseTurn()]).toEqual([[100, 70], 'Una']);
  });

  it('counts spell slots', () => {
    const fight = scenario(slots);
    fight.act('Rolf', 'missile', 'Snik');
    fight.wait('Snik');
    expect(fight.refusal('Rolf', 'missile', 'Snik').code).toBe('CANNOT_AFFORD');
  });

  it('spends action points', () => {
    const fight = scenario(points);
    fight.act('Rolf', 'swing', 'Snik');
    expect([fight.action('swing').refusal.code, fight.action('jab').refusal]).toEqual([
      'CANNOT_AFFORD',
      null,
    ]);
  });

  it('feeds on a curse', () => {
    const fight = scenario(curse);
    expect(fight.action('siphon').refusal.message).toBe('Needs a withered enemy');
    fight.act('Rolf', 'wither', 'Snik');
    fight.hit('Snik', 'Rolf');
    const before = fight.health('Rolf');
    fight.act('Rolf', 'siphon', 'Snik');
    expect([fight.health('Rolf') - before, fight.health('Snik')]).toEqual([5, 100 - 3 - 10 - 3]);
  });

  it('shares potions', () => {
    const fight = scenario(potions, PARTY);
    fight.act('Rolf', 'potion', 'Una');
    expect([fight.pool('Una', 'potions'), fight.pool('Snik', 'potions')]).toEqual([0, 1]);
  });
});

describe('the library page', () => {
  const page = read('docs/library.md') + read('docs/campaigns.md');
  const modules = { '@turnwright/game-core': core, '@turnwright/game-core/yaml': yaml };

  // A line that ends in `// => value` must give that value.
  it.each(blocks(page, 'js').map((code, i) => [i + 1, code]))('runs example %i', (_, code) => {
    const body = code
      .replace(/^import (.*) from (.*);$/gm, 'const $1 = modules[$2];')
      .replace(/^(.*); \/\/ => (.*)$/gm, 'expect($1).toEqual($2);');
    expect.hasAssertions();
    compileFunction(body, ['modules', 'expect'])(modules, expect);
  });

  it('lists every refusal code and type of event', () => {
    const fields = read('libs/game-core/src/model/events.ts').split('interface EventFields')[1];
    const events = fields.match(/(?<=^ {2})\w+(?=:)/gm);
    expect(events).toContain('gameEnded');
    expect(missingFrom(page, [...core.REFUSAL_CODES, ...events])).toEqual([]);
  });
});
