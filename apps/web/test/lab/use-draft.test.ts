import { effectScope, nextTick } from 'vue';
import { EXAMPLE } from '../../src/lab/editing/example.js';
import { useDraft } from '../../src/lab/editing/use-draft.js';

const newDraft = () => effectScope().run(useDraft);
const fileOf = (name, bytes) => ({
  name,
  size: bytes.length,
  arrayBuffer: async () => Uint8Array.from(bytes).buffer,
});

async function type(draft, text) {
  draft.text = text;
  await nextTick();
  jest.runAllTimers();
}

beforeEach(() => {
  localStorage.clear();
  jest.useFakeTimers();
});

it('opens on the example, and its own encounter', () => {
  expect(newDraft()).toMatchObject({ text: EXAMPLE, problems: [], rules: { featured: 'ogre' } });
});

it('keeps the last good rules, and the text, while the file has an error', async () => {
  const draft = newDraft();
  const { rules } = draft;
  await type(draft, EXAMPLE.replace('extends: adventure', 'extends: adventur'));
  expect(draft.problems).toMatchObject([
    { line: 4, message: expect.stringContaining('adventure') },
  ]);
  expect(draft.rules).toBe(rules);
  expect(newDraft()).toMatchObject({ text: draft.text, rules: null });
});

it('opens UTF-16 with CRLF, and can bring back what it replaced', async () => {
  const draft = newDraft();
  await type(draft, `${EXAMPLE}# mine`);
  await draft.open(fileOf('é.yaml', Buffer.from('\ufeffformat: 1\r\nname: Épée\r\n', 'utf16le')));
  expect(draft).toMatchObject({ name: 'é.yaml', text: 'format: 1\nname: Épée\n' });
  draft.bringBack();
  expect(draft).toMatchObject({ name: 'ogre.yaml', text: `${EXAMPLE}# mine` });
});

it.each([
  [fileOf('a.png', [137, 80, 0, 0]), 'Cannot open a.png: it is not text'],
  [{ name: 'big.yaml', size: 5e9 }, 'Cannot open big.yaml: a rules file may have'],
])('refuses a file that cannot be rules, and keeps the draft', async (file, error) => {
  const draft = newDraft();
  await draft.open(file);
  expect(draft).toMatchObject({ text: EXAMPLE, error: expect.stringContaining(error) });
});

it('writes one value and nothing else, or says why not', () => {
  const draft = newDraft();
  draft.write('constants.heroLevel', 4);
  expect(draft.text).toBe(EXAMPLE.replace('heroLevel: 3', 'heroLevel: 4'));
  expect(draft.rules.ruleset.definition.constants.heroLevel).toBe(4);
  draft.write('constants.heroLevl', 5);
  expect(draft.error).toContain('heroLevl');
});
