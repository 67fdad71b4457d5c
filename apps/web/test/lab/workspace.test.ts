import { readFileSync } from 'node:fs';
import { effectScope, nextTick } from 'vue';
import { EXAMPLE_FILE } from '../../src/lab/workspace/example.js';
import { savedForm } from '../../src/lab/workspace/file.js';
import { openFiles } from '../../src/lab/workspace/files.js';
import { emptyDatabase, refuseWrites } from '../database.js';
import { useWorkspace } from '../../src/lab/workspace/use-workspace.js';
import { openMediaFiles } from '../../src/lab/workspace/media-files.js';

const EXAMPLE = EXAMPLE_FILE.text;
async function newWorkspace() {
  const files = await openFiles();
  const media = await openMediaFiles();
  return effectScope().run(() => useWorkspace(files, media));
}

const fileOf = (name, contents) => ({
  name,
  size: contents.length,
  arrayBuffer: async () => Uint8Array.from(Buffer.from(contents)).buffer,
});
const texts = ({ files }) => Object.fromEntries(files.map(({ name, text }) => [name, text]));

async function type(workspace, text) {
  workspace.edit(text);
  await nextTick();
  jest.runAllTimers();
}

beforeEach(async () => {
  localStorage.clear();
  await emptyDatabase();
  jest.useFakeTimers({ doNotFake: ['setImmediate'] });
});

it('opens on the example, and its own encounter', async () => {
  expect(await newWorkspace()).toMatchObject({ problems: [], rules: { featured: 'ogre' } });
});

it("keeps a file's last good rules while it has an error, and never another file's", async () => {
  const workspace = await newWorkspace();
  const { rules } = workspace;
  await type(workspace, EXAMPLE.replace('extends: adventure', 'extends: adventur'));
  expect(workspace.problems).toMatchObject([{ line: 4 }]);
  expect(workspace.rules).toBe(rules);
  expect(await newWorkspace()).toMatchObject({ shown: workspace.shown, rules: null });

  await workspace.open([fileOf('top.yaml', 'format: 1\nextends: ./base.yaml\n')]);
  expect(workspace.rules).toBeNull();
  expect(workspace.problems[0].message).toContain('no `base.yaml`. Open that too');
  await workspace.open([fileOf('base.yaml', 'format: 1\nconstants: { a: 1 }\n')]);
  expect(workspace).toMatchObject({ shown: { name: 'base.yaml' }, rules: { file: 'top.yaml' } });
});

it('does not take two files of one name, in different folders, for one', async () => {
  const workspace = await newWorkspace();
  const rules = 'format: 1\ntables: { classes: a/x.csv, gear: b/x.csv }\n';
  await workspace.open([fileOf('top.yaml', rules), fileOf('x.csv', 'key\nimp\n')]);
  expect(workspace.problems[0].message).toContain('no folders');
});

it.each([
  Buffer.from('\ufeffformat: 1\r\nname: Épée\r\n', 'utf16le'),
  Buffer.from('format: 1\r\nname: Épée\r\n', 'latin1'),
  Buffer.from('\ufeffformat: 1\nname: Épée\n'),
])('gives a file back in the form that it came in', async (bytes) => {
  const workspace = await newWorkspace();
  await workspace.open([fileOf('é.yaml', bytes)]);
  expect(workspace.shown.text).toBe('format: 1\nname: Épée\n');
  expect([...savedForm((await newWorkspace()).files[1])]).toEqual([...bytes]);
});

it('keeps the edits of a file whose place is taken, however often', async () => {
  const workspace = await newWorkspace();
  await type(workspace, `${EXAMPLE}# mine`);
  workspace.openExample();
  workspace.openExample();
  expect(texts(await newWorkspace())).toEqual({
    'ogre.yaml': EXAMPLE,
    'ogre-2.yaml': `${EXAMPLE}# mine`,
  });
});

it.each([
  [fileOf('a.bin', [137, 80, 0, 0]), 'Cannot open a.bin: it is not text'],
  [{ name: 'big.yaml', size: 5e9 }, 'Cannot open big.yaml: a rules file may have'],
])('refuses a file that cannot be rules, and keeps the others', async (file, error) => {
  const workspace = await newWorkspace();
  await workspace.open([file]);
  expect(workspace.notice.text).toContain(error);
  expect(texts(workspace)).toEqual({ 'ogre.yaml': EXAMPLE });
});

it('writes all of the values and nothing else, or none and says why', async () => {
  const workspace = await newWorkspace();
  const level = { path: 'constants.heroLevel', value: 4 };
  workspace.write([level, { path: 'constants.clubDamag', value: 5 }]);
  expect(workspace.notice.text).toContain('clubDamag');
  expect(workspace.shown.text).toBe(EXAMPLE);
  workspace.write([level, { path: 'constants.clubDamage', value: 5 }]);
  expect(workspace.shown.text).toBe(
    EXAMPLE.replace('heroLevel: 3', 'heroLevel: 4').replace('Damage: 45', 'Damage: 5'),
  );
  expect(workspace.rules.ruleset.definition.constants.heroLevel).toBe(4);
});

it('renames a file, and never over another', async () => {
  const workspace = await newWorkspace();
  const rules = 'format: 1\ntables: { classes: imps.csv }\n';
  await workspace.open([fileOf('top.yaml', rules), fileOf('imps (1).csv', 'key\nimp\n')]);
  workspace.rename('ogre.yaml');
  expect([workspace.notice.isError, texts(workspace)['ogre.yaml']]).toEqual([true, EXAMPLE]);
  workspace.rename('mine');
  workspace.show('imps (1).csv');
  workspace.rename('imps');
  expect(workspace).toMatchObject({
    problems: [],
    shown: { name: 'imps.csv' },
    rules: { file: 'mine.yaml' },
  });
});

describe('what earlier releases kept in localStorage', () => {
  const sample = (release) =>
    JSON.parse(readFileSync(`test/fixtures/storage-${release}.json`, 'utf8'));
  const { served } = sample('1.1');
  const files = JSON.parse(served['turnwright.v1.lab.files']);
  const draft = JSON.parse(sample('1.0')['turnwright.v1.lab.draft']);

  it.each([
    ['1.0', sample('1.0'), [{ ...draft, edited: true }]],
    ['1.1', { ...sample('1.0'), ...served }, files],
  ])('is moved whole from release %s, once, even by two tabs', async (_, stored, expected) => {
    Object.assign(localStorage, stored);
    await Promise.all([openFiles(), openFiles()]);
    expect(Object.keys(localStorage).join()).not.toMatch(/lab\.(files|draft)/);
    expect((await openFiles()).all.value).toMatchObject(expected);
  });

  it('stays there while the database refuses it', async () => {
    Object.assign(localStorage, served);
    const refusal = refuseWrites();
    expect((await openFiles()).all.value).toMatchObject(files);
    expect(localStorage['turnwright.v1.lab.files']).toBe(served['turnwright.v1.lab.files']);
    refusal.mockRestore();
  });

  it('takes the place of no file that has been edited since', async () => {
    await type(await newWorkspace(), '# newer');
    localStorage['turnwright.v1.lab.files'] = JSON.stringify([
      { name: 'ogre.yaml', text: '# older' },
    ]);
    expect(texts(await newWorkspace())).toEqual({
      'ogre.yaml': '# newer',
      'ogre-2.yaml': '# older',
    });
  });
});
