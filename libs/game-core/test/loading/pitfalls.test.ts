import { loadRuleset } from '../../src/loading/index.js';
import { dedent, load, problemsIn, read } from '../support/rules.js';

const action = (line) => `actions:\n  a:\n    ${line}\n    effects: []\nconditions: { x: {} }`;
const effect = (text) => `actions:\n  a:\n    effects:\n      - ${text}\nconditions: { x: {} }`;

it.each([
  [action("requires: ! has(user, 'x')"), '4:15', 'write `not`'],
  [action("requires: !has(user, 'x')"), /4:\d+/, 'write `not`'],
  [action('requires: !alive(user)'), '4:15', 'write `not`'],
  [action('cost: !!int 5'), '4:11', 'as a tag'],
  [action('requires: alive(user) and !alive(target)'), '4:31', 'Write `not`'],
  [effect('{ damage: max(1, x) }'), '5:26', 'Put quotes round the whole formula'],
  [effect('{ damage: clamp(x, 1, 5), to: user }'), '5:28', 'Put quotes round the whole formula'],
  [effect("{ if: has(user, 'x'), damage: 1 }"), /5:\d+/, 'quotes round the whole formula'],
  [effect('{ heal: 12,5 }'), '5:20', 'Write 12.5 or 125'],
  [effect('{ heal:12 }'), '5:11', 'Put a space after the colon'],
  [effect('heal: 12,5'), '5:17', 'Write 12.5 or 1000'],
  ['stats: { maxHealth: [1,000, 2,000] }', '2:23', 'Write 1000 or 1.5'],
  ['stats: { maxHealth: [1,000] }', '2:23', 'Write 1000 or 1.5'],
  ['stats: { maxHealth: [1,200, 1,500] }', '2:23', 'Write 1000 or 1.5'],
  ['stats: { maxHealth: [1, max(2, level)] }', '2:30', 'quotes round the whole formula'],
  ['stats:\n  maxMana:', '3:3', 'Write a number, or null for no pool'],
  ['stats: { a: 1, maxMana: }', '2:16', 'Write a number, or null for no pool'],
  [effect('damage: alive(user) ? 1 : 2'), '5:17', 'Write `if(a, b, c)`'],
  [effect('{ damage: alive(user) ? 1 : 2 }'), /5:\d+/, 'Write `if(a, b, c)`'],
  [effect('damage: alive(user)?1:2'), '5:28', 'Write `if(test, a, b)`'],
  [action('hit: alive(user) && alive(target)'), '4:22', 'Write `and`'],
  [action('hit: alive(user) || alive(target)'), '4:22', 'Write `or`'],
  [action('cost: 1\n    cost: 2'), '5:5', "'cost' is given twice"],
  [action('cost: *2'), '4:11', 'a leading `*` is an alias'],
  [action('description: Ready? Then: go'), '4:18', 'put quotes round the text'],
  ['stats:\n\ta: 1', '3:1', 'Use spaces'],
  ['stats:\n\u00a0\u00a0a: 1', '3:1', 'no-break space'],
  ['name: a\n---\nname: b', '3:1', 'one document'],
  ['stats: { a: .inf }', '2:13', 'not Infinity'],
])('says where and how to mend %j', (text, place, mend) => {
  const problems = problemsIn(text);
  expect(problems).toEqual([expect.stringContaining(mend)]);
  expect(problems[0].split(': ')[0]).toMatch(place);
});

it('reports every line that is indented with a tab', () => {
  expect(problemsIn('stats:\n\ta: 1\n\tb: 1\nconstants:\n\tc: 1').map((p) => parseInt(p))).toEqual([
    3, 4, 6,
  ]);
});

it.each(['[1,2,3]', '[10, 20, 30]', '[1,2,\n    3]'])('reads the list %j', (list) => {
  expect(load(`format: 1\nstats:\n  a: ${list}`).definition.stats.a).toHaveLength(3);
});

it('follows anchors and merges: own keys win, then earlier merges', () => {
  const { classes } = load(
    dedent(`
      format: 1
      stats: { a: 0, b: 0, c: 0 }
      classes:
        x: { stats: &x { a: 1, b: 1 } }
        y: { stats: &y { b: 2, c: 2 } }
        twin: { stats: *x }
        both: { stats: { a: 3, <<: [*x, *y] } }`),
  ).definition;
  expect([classes.twin.stats, classes.both.stats]).toEqual([
    { a: 1, b: 1 },
    { a: 3, b: 1, c: 2 },
  ]);
});

it.each(['', '%YAML 1.1\n---\n'])(
  'reads yes and no as truths only where one is expected (%j)',
  (directive) => {
    const { conditions } = load(
      `${directive}format: 1\nconditions:\n  a: { skipsTurn: Yes, requires: no, name: no, duration: 010 }\n  n: { skipsTurn: no }`,
    ).definition;
    expect(conditions).toMatchObject({
      a: { skipsTurn: true, name: 'no', duration: 10 },
      n: { skipsTurn: false },
    });
  },
);

describe.each([
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no BOM', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('a file saved with %s', (_, save) => {
  const text = read('examples/reference-duel.yaml').replace('Reference duel', 'Zoë’s duel');

  it('gives the same rules', () =>
    expect(load(save(text)).definition).toEqual(load(text).definition));

  it('gives the same place for a mistake', () => {
    expect(loadRuleset(save('format: 1\nstats: { a: 1 + b }\n')).problems).toMatchObject([
      { line: 2, column: 17 },
    ]);
  });
});

it('reads JSON, indented with tabs too', () => {
  const { definition } = load(read('examples/reference-duel.yaml'));
  for (const indent of ['', '\t'])
    expect(load(JSON.stringify(definition, null, indent)).definition).toEqual(definition);
});

it.each([
  ['', 'starts with `format: 1`'],
  ['- a list', 'starts with `format: 1`'],
  ['name: x', 'Add the line `format: 1`'],
  ['format: 2', 'upgrade Turnwright'],
  [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), 'not a text file'],
])('refuses %j, which is no rules file', (contents, message) => {
  expect(loadRuleset(contents).problems).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

it.each([
  ['```yaml\nformat: 1\n```', 'the fence of a Markdown block'],
  ['format:\u00a01\nname: x', 'a no-break space follows the colon'],
  ['format: "1"', 'with no quotes'],
])('names the cause in %j, as text that was pasted may have it', (text, cause) => {
  expect(loadRuleset(text).problems).toMatchObject([
    { line: 1, message: expect.stringContaining(cause) },
  ]);
});

it('lets a stray byte after a UTF-8 BOM spoil nothing but itself', () => {
  const bytes = Buffer.from('\xef\xbb\xbfformat: 1\nname: Zo\xc3\xab\n# caf\xe9 noir\n', 'latin1');
  expect(loadRuleset(bytes)).toMatchObject({ ruleset: { name: 'Zoë' } });
});

it.each(['utf8', 'latin1'] as const)(
  'finds the one accent at the end of a long file in %s',
  (as) => {
    const bytes = Buffer.from(`format: 1\n# ${'plain '.repeat(50_000)}\nname: Zoë\n`, as);
    expect(loadRuleset(bytes)).toMatchObject({ ruleset: { name: 'Zoë' } });
  },
);
