import { effectScope, nextTick } from 'vue';
import { EXAMPLE_FILE } from '../../src/lab/workspace/example.js';
import { savedForm } from '../../src/lab/workspace/file.js';
import { useWorkspace } from '../../src/lab/workspace/use-workspace.js';

const EXAMPLE = EXAMPLE_FILE.text;
const newWorkspace = () => effectScope().run(useWorkspace);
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

beforeEach(() => {
  localStorage.clear();
  jest.useFakeTimers();
});

it('opens on the example, and its own encounter', () => {
  expect(newWorkspace()).toMatchObject({ problems: [], rules: { featured: 'ogre' } });
});

it("keeps a file's last good rules while it has an error, and never another file's", async () => {
  const workspace = newWorkspace();
  const { rules } = workspace;
  await type(workspace, EXAMPLE.replace('extends: adventure', 'extends: adventur'));
  expect(workspace.problems).toMatchObject([{ line: 4 }]);
  expect(workspace.rules).toBe(rules);
  expect(newWorkspace()).toMatchObject({ shown: workspace.shown, rules: null });

  await workspace.open([fileOf('top.yaml', 'format: 1\nextends: ./base.yaml\n')]);
  expect(workspace.rules).toBeNull();
  expect(workspace.problems[0].message).toContain('no `base.yaml`. Open that too');
  await workspace.open([fileOf('base.yaml', 'format: 1\nconstants: { a: 1 }\n')]);
  expect(workspace).toMatchObject({ shown: { name: 'base.yaml' }, rules: { file: 'top.yaml' } });
});

it('does not take two files of one name, in different folders, for one', async () => {
  const workspace = newWorkspace();
  const rules = 'format: 1\ntables: { classes: a/x.csv, gear: b/x.csv }\n';
  await workspace.open([fileOf('top.yaml', rules), fileOf('x.csv', 'key\nimp\n')]);
  expect(workspace.problems[0].message).toContain('no folders');
});

it.each([
  Buffer.from('\ufeffformat: 1\r\nname: Épée\r\n', 'utf16le'),
  Buffer.from('format: 1\r\nname: Épée\r\n', 'latin1'),
  Buffer.from('\ufeffformat: 1\nname: Épée\n'),
])('gives a file back in the form that it came in', async (bytes) => {
  const workspace = newWorkspace();
  await workspace.open([fileOf('é.yaml', bytes)]);
  expect(workspace.shown.text).toBe('format: 1\nname: Épée\n');
  expect([...savedForm(newWorkspace().files[1])]).toEqual([...bytes]);
});

it('keeps the edits of a file whose place is taken, however often', async () => {
  const workspace = newWorkspace();
  await type(workspace, `${EXAMPLE}# mine`);
  workspace.openExample();
  workspace.openExample();
  expect(texts(newWorkspace())).toEqual({
    'ogre.yaml': EXAMPLE,
    'ogre-2.yaml': `${EXAMPLE}# mine`,
  });
});

it.each([
  [fileOf('a.png', [137, 80, 0, 0]), 'Cannot open a.png: it is not text'],
  [{ name: 'big.yaml', size: 5e9 }, 'Cannot open big.yaml: a rules file may have'],
])('refuses a file that cannot be rules, and keeps the others', async (file, error) => {
  const workspace = newWorkspace();
  await workspace.open([file]);
  expect(workspace.notice.text).toContain(error);
  expect(texts(workspace)).toEqual({ 'ogre.yaml': EXAMPLE });
});

it('writes all of the values and nothing else, or none and says why', () => {
  const workspace = newWorkspace();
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
  const workspace = newWorkspace();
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
