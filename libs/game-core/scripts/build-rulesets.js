// Turns each rulesets/NAME.yaml, with its sheets and all that it extends, into an export of
// src/rulesets/from-yaml.js, so that no program needs a YAML parser for the built-ins.
// The library's build runs this, and so do Jest and Vite, which read the library's source.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const output = join(root, 'src/rulesets/from-yaml.js');
const files = readdirSync(join(root, 'rulesets')).filter((file) => file.endsWith('.yaml'));

/** Changes with the rules, and with the code that reads them. */
function digestOfInputs() {
  const hash = createHash('sha256');
  for (const folder of ['rulesets', 'scripts', 'src/format', 'src/loading'])
    for (const entry of readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
      if (entry.isFile()) hash.update(readFileSync(join(entry.parentPath, entry.name)));
  return hash.digest('hex');
}

/** The loader, from source. It imports the file that is about to be written, and is given an empty one. */
function importLoader() {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'src/loading/index.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    external: ['*/from-yaml.js'],
  });
  const module = {};
  const require = (name) => (name.endsWith('/from-yaml.js') ? {} : createRequire(output)(name));
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, require);
  return module.exports;
}

function exportOf(name, { loadRuleset, formatProblem }) {
  const read = (file) => ({ file, contents: readFileSync(file) });
  const { file, contents } = read(join(root, 'rulesets', name));
  const resolve = (path, from) => read(join(dirname(from), path));
  const loaded = loadRuleset(contents, { file, resolve });
  if (loaded.ok)
    return `export const ${basename(name, '.yaml')} = ${JSON.stringify(loaded.ruleset.definition)};\n`;
  console.error(loaded.problems.map(formatProblem).join('\n'));
  process.exit(1);
}

const heading = `// Written by scripts/build-rulesets.js. Inputs: ${digestOfInputs()}\n`;
if (!existsSync(output) || !readFileSync(output, 'utf8').startsWith(heading)) {
  const loader = importLoader();
  // Several tasks may run this at once, and none may read half a file.
  const draft = `${output}.${process.pid}`;
  writeFileSync(draft, heading + files.map((file) => exportOf(file, loader)).join(''));
  renameSync(draft, output);
}
