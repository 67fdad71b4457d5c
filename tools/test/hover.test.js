// What an editor shows of the rules, asked of TypeScript's language service on the built package.
import { join } from 'node:path';
import { rulesets } from '@turnwright/game-core';
import { rulesJsonSchema } from '@turnwright/game-core/yaml';
import ts from 'typescript';

const schema = rulesJsonSchema();
const FILE = join(__dirname, 'my-rules.mts').replaceAll('\\', '/');
const HEAD = "import type { RulesDefinition } from '@turnwright/game-core';\n";

function editing(text) {
  const read = (file) => (file === FILE ? text : ts.sys.readFile(file));
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => ({
      module: ts.ModuleKind.NodeNext,
      strict: true,
      types: [],
      lib: ['lib.es2022.d.ts'],
    }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [FILE],
    getScriptVersion: () => '1',
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(read(file) ?? ''),
  });
}

/** Rules that have every key of the format, and the description that belongs at each place in their text. */
function everyKey() {
  let text = `${HEAD}export const rules: RulesDefinition = `;
  const keys = [];
  const hasKeys = (node) => /"(properties|\$ref)"/.test(JSON.stringify(node));
  const write = (node, inside) => {
    const id = node.$ref?.split('/').at(-1);
    const branch = (node.anyOf ?? node.allOf)?.find(hasKeys);
    const item = node.items ?? node.additionalProperties;
    if (id && !inside.includes(id)) write(schema.definitions[id], [...inside, id]);
    else if (branch) write(branch, inside);
    else if (node.properties) {
      text += '{';
      for (const [key, part] of Object.entries(node.properties)) {
        keys.push({ key, at: text.length, description: part.description });
        text += `${key}: `;
        write(part, inside);
        text += ',';
      }
      text += '}';
    } else if (item) {
      text += node.items ? '[' : '{ some: ';
      write(item, inside);
      text += node.items ? ']' : '}';
    } else text += 'null!';
  };
  write(schema, []);
  return { text, keys };
}

it("shows every key's description", () => {
  const { text, keys: all } = everyKey();
  // TypeScript shows nothing for `turns.replace`, since `turns` may be text, which has a `replace` too.
  const keys = all.filter(({ key }) => key !== 'replace');
  const editor = editing(text);
  const shown = (at) =>
    ts.displayPartsToString(editor.getQuickInfoAtPosition(FILE, at).documentation);
  expect(keys.map(({ key, at }) => `${key}: ${shown(at)}`)).toEqual(
    keys.map(({ key, description }) => `${key}: ${description}`),
  );
  expect(shown(text.indexOf('heal: '))).toBe('Restores this much health.');
});

it('takes real rules, and marks a misspelt key', () => {
  const editor = editing(`${HEAD}
    export const quest: RulesDefinition = ${JSON.stringify(rulesets.quest.definition)};
    export const typo: RulesDefinition = { format: 1, actions: { jab: { effects: [{ damge: 1 }] } } };`);
  expect(editor.getSemanticDiagnostics(FILE).map(({ messageText }) => messageText)).toEqual([
    expect.stringContaining("'damge' does not exist in type 'EffectDefinition'"),
  ]);
});
