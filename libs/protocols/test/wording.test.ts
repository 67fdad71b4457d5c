import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameEvent } from '@turnwright/game-core';
import ts from 'typescript';
import { narrate } from '../src/index.js';
import * as wording from '../src/internal/wording.js';
import { ENGLISH } from '../src/wording/english/index.js';
import { ITALIAN } from '../src/wording/italian/index.js';

const { formatNumber, inLanguage, Language, say, worthTelling } = wording;
const ids = Object.keys(ENGLISH);

it('uses every message', () => {
  const source = [
    'libs/game-core',
    'libs/protocols',
    'libs/session',
    'apps/api',
    'apps/cli',
    'apps/web',
  ]
    .map((project) => join(__dirname, '../../..', project, 'src'))
    .flatMap((src) => readdirSync(src, { recursive: true }).map((file) => join(src, file)))
    .filter((file) => /\.(ts|vue)$/.test(file) && !/english|italian|phrases/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const isIncluded = (id) => Object.values(ENGLISH).some((text) => text.includes(`{${id}}`));
  expect(
    ids.filter((id) => !source.includes(`'${id}'`) && !isIncluded(id) && !id.startsWith('name-')),
  ).toEqual([]);
});

// Fluent skips a message that it cannot parse, and says nothing.
it.each([0, 1, 2.5])('can say every message, with %d for each value', (value) => {
  const names = Object.values(ENGLISH)
    .join()
    .match(/(?<=\$)\w+/g);
  const values = Object.fromEntries(names.map((name) => [name, value]));
  expect(ids.map((id) => say(id, values)).filter((text) => /[{}\n]|^$/.test(text))).toEqual([]);
});

it('has every message in Italian, with no value that the English lacks', () => {
  expect(Object.keys(ITALIAN).sort()).toEqual(ids.toSorted());
  const definition = { language: 'it', translations: { it: { messages: ITALIAN } } };
  expect(wording.translationFlaws({ definition })).toEqual([]);
});

it('gives no two messages one id', () => {
  const folder = join(__dirname, '../src/wording/english');
  const written = readdirSync(folder).flatMap(
    (file) => readFileSync(join(folder, file), 'utf8').match(/^ {2}'[\w-]+'(?=:)/gm) ?? [],
  );
  expect(written.filter((id, i) => written.indexOf(id) < i)).toEqual([]);
});

it('does not compile a wrong id or a missing value', () => {
  const file = join(__dirname, 'calls.ts');
  const lines = [
    "import { say } from '../src/wording/language.js';",
    "say('ready-in', { turns: 2 }), say('brief-miss');",
    "say('redy-in', { turns: 2 });",
    "say('ready-in', { turn: 2 });",
    "say('ready-in');",
    "say('damage-critical', { name: 'Una', amount: 1, from: '', health: 1 });",
  ];
  const options = { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? lines.join('\n') : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const calls = program.getSourceFile(file);
  const errors = program.getSemanticDiagnostics(calls);
  expect(errors.map(({ start }) => calls.getLineAndCharacterOfPosition(start).line)).toEqual([
    2, 3, 4, 5,
  ]);
});

it('keeps as text a name that looks like a message', () => {
  expect(say('turn-waited', { name: '{$name} {why-gone}' })).toBe('{$name} {why-gone} waits.');
});

it.each([
  [14.600000000000001, '14.6'],
  [1234.567, '1,234.57'],
  [0.0004, '0.0004'],
  [0.1 + 0.2 - 0.3, '0'],
  [-0, '0'],
  [-7, '-7'],
])('writes %d as %s', (value, text) => expect(formatNumber(value)).toBe(text));

it("words an event with another language's messages, plurals and numbers, and then goes back", () => {
  const polish = new Language('pl', {
    'fight-drawn': 'Remis: {count-rounds}.',
    'count-rounds': '{$round} {$round ->\n [one] runda\n [few] rundy\n *[other] rund\n}',
  });
  const draw = (round) => narrate({ type: 'gameEnded', winner: null, round });
  const told = inLanguage(polish, () => [
    ...[1, 22, 25].map(draw),
    formatNumber(1.5),
    say('brief-miss'),
  ]);
  expect(told).toEqual(['Remis: 1 runda.', 'Remis: 22 rundy.', 'Remis: 25 rund.', '1,5', 'Miss']);
  expect(draw(1)).toBe('The fight ends in a draw after 1 round.');
});

it('tells a price only in detail, a hidden stat never, and several level-ups as one', () => {
  const events = [
    { type: 'poolChanged', paid: true, amount: -1 },
    { type: 'statChanged', show: 'hidden' },
    ...['experienceGained', 'leveledUp', 'leveledUp', 'grew'].map((type) => ({
      type,
      character: 'una',
    })),
    { type: 'leveledUp', character: 'bo' },
  ] as GameEvent[];
  const told = (least) => worthTelling(events, least).map(({ type }) => type);
  expect(told('news')).toEqual(['experienceGained', 'grew', 'leveledUp']);
  expect(told('detail')).toEqual(['poolChanged', ...told('news')]);
});

it.each([
  ['heroes', ['heroes'], 'Victory'],
  ['monsters', ['heroes'], 'Defeat'],
  ['monsters', [], 'Victory for Monsters'],
  ['red', ['blue', 'red'], 'Victory for Red'],
  [null, ['heroes'], 'A draw'],
])('calls a win for %s, to a player of %j, %s', (winner, teams, title) => {
  expect(wording.verdictOf({ winner }, teams).title).toBe(title);
});
