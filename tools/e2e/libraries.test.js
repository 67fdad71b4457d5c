import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, newProject, pack, ROOT, run } from './project.js';

const LIBRARIES = ['game-core', 'protocols', 'simulation', 'session', 'import'];

const IMPORTS = {
  'game-core': 'Game, rulesets',
  'game-core/heroes': 'Warrior, Rogue',
  'game-core/battle': 'Archer',
  'game-core/yaml': 'loadRuleset',
  protocols: 'runScript',
  simulation: 'simulate',
  session: 'formatPercent',
};
const BODY = `
const game = new Game(rulesets.adventure, { encounter: 'lesson' });
const results = [
  game.character('rolf').maxHealth,
  new Warrior('Aragorn').attack(new Rogue('Orc')),
  new Archer('Wren', 50, 1, 3).health,
  loadRuleset('format: 1').ok,
  runScript('hero mage|Ada\\nlevel Ada').output.trim(),
  simulate(rulesets.adventure, { encounter: 'lesson', battles: 7 }).battles,
  formatPercent(0.25),
].join();
`;
const RESULTS = '150,16,50,true,Ada reached level 2!,7,25%';

const lines = (form) =>
  Object.entries(IMPORTS)
    .map(([entry, names]) => form(names, `@turnwright/${entry}`))
    .join('\n');
const importing = lines((names, entry) => `import { ${names} } from '${entry}';`) + BODY;
const requiring = lines((names, entry) => `const { ${names} } = require('${entry}');`) + BODY;

const project = newProject();
const write = (file, text) => writeFileSync(join(project, file), text);
const tool = (name, ...args) => run(project, join(ROOT, 'node_modules/.bin', name), ...args);
const tarballs = {};

beforeAll(() => {
  for (const library of LIBRARIES) tarballs[library] = pack(`libs/${library}`, project);
  install(project, ...Object.values(tarballs));
});

it('carries the files of the built-ins', () => {
  const file = join(project, 'node_modules/@turnwright/game-core/rulesets/world/monsters.csv');
  expect(readFileSync(file, 'utf8')).toContain('goblin');
});

it.each(LIBRARIES)('publint passes %s', (library) => {
  expect(tool('publint', 'run', '--strict', tarballs[library])).not.toMatch(/Errors:|Warnings:/);
});

it.each([
  ['game-core', "new Game(rulesets.adventure, { encounter: 'lesson' }).view().round", '1'],
  ['protocols', "runScript('hero mage|Ada\\nlevel Ada').output", 'Ada reached level 2!'],
  ['import', "importSheet({ path: './a.csv', contents: 'Name,HP\\nRat,4' }).encounter", 'duel'],
  ['simulation', 'typeof simulate', 'function'],
  ['session', 'formatPercent(0.25)', '25%'],
])('%s works with only what it declares', (library, expression, value) => {
  const alone = newProject();
  const name = `@turnwright/${library}`;
  // No registry has its siblings. Nested, it cannot reach what only they declare.
  const others = LIBRARIES.filter((other) => other !== library);
  const overrides = others.map((other) => [`@turnwright/${other}`, `file:${tarballs[other]}`]);
  const manifest = { private: true, overrides: Object.fromEntries(overrides) };
  writeFileSync(join(alone, 'package.json'), JSON.stringify(manifest));
  install(alone, '--install-strategy=nested', tarballs[library]);

  const { exports } = JSON.parse(readFileSync(join(alone, 'node_modules', name, 'package.json')));
  const entries = Object.keys(exports)
    .filter((entry) => !/\.json$|\*/.test(entry))
    .map((entry) => name + entry.slice(1));
  const script = `(async () => {
    for (const entry of ${JSON.stringify(entries)}) require(entry), await import(entry);
    Object.assign(globalThis, await import('${name}'));
    console.log(${expression});
  })()`;
  expect(run(alone, process.execPath, '-e', script).trim()).toBe(value);
});

it.each([
  ['import', 'main.mjs', importing],
  ['require', 'main.cjs', requiring],
])('loads with %s', (_, file, code) => {
  write(file, `${code}console.log(results);`);
  expect(run(project, process.execPath, '--no-experimental-require-module', file).trim()).toBe(
    RESULTS,
  );
});

it.each([
  ['nodenext', 'nodenext', ['main.mts', 'main.cts']],
  ['bundler', 'esnext', ['main.mts']],
])('has types under %s', (moduleResolution, module, files) => {
  // The expected error shows that the types are really there, and not `any`.
  for (const file of files)
    write(file, `${importing}// @ts-expect-error\ngame.act({ actor: 1 });\n`);
  write(
    'tsconfig.json',
    JSON.stringify({
      files,
      compilerOptions: { module, moduleResolution, target: 'es2022', strict: true, noEmit: true },
    }),
  );
  expect(tool('tsc')).toBe('');
});

it("compiles and runs the manual's TypeScript example", () => {
  write(
    'fight.mts',
    /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'))[1],
  );
  write(
    'tsconfig.json',
    JSON.stringify({ files: ['fight.mts'], compilerOptions: { module: 'nodenext', strict: true } }),
  );
  tool('tsc');
  expect(run(project, process.execPath, 'fight.mjs')).toMatch(/Victory for \w+ in round \d+!\n$/);
});

it('runs in a Vite page', () => {
  write('page.js', `${importing}document.querySelector('output').textContent = results;`);
  write(
    'index.html',
    '<!doctype html><output></output><script type="module" src="./page.js"></script>',
  );
  tool('vite', 'build', '--base', './');
  const quiet =
    '--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run';
  const flags = `--headless --no-sandbox --allow-file-access-from-files --dump-dom ${quiet}`.split(
    ' ',
  );
  const page = run(
    project,
    'chromium',
    ...flags,
    `--user-data-dir=${join(project, 'profile')}`,
    `file://${join(project, 'dist/index.html')}`,
  );
  expect(page).toContain(`<output>${RESULTS}</output>`);
});
