// Builds the library in the working folder twice over: dist/esm for `import`, dist/cjs for `require`.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const emit = '--noEmit false --declaration --rootDir src --outDir dist/esm --customConditions null';
const inlineEnums = '--isolatedModules false --preserveConstEnums';

/**
 * Jest and older loaders cannot `require` an ES module, so the one such dependency goes inside.
 * @type {import('esbuild').Plugin}
 */
const inlineEsmOnly = {
  name: 'inline-esm-only',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path, importer }) =>
      kind === 'entry-point' || /@exodus[/\\]bytes/.test(path + importer)
        ? null
        : { external: true },
    );
  },
};

rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [tsc, ...`${emit} ${inlineEnums}`.split(' ')], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(1);

// tsc emits nothing for a generated module, or for the file that declares it.
cpSync('src', 'dist/esm', { recursive: true, filter: (file) => !/(?<!\.d)\.ts$/.test(file) });
cpSync('dist/esm', 'dist/cjs', { recursive: true });
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
await build({
  entryPoints: readdirSync('dist/esm', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => `dist/esm/${file}`),
  outdir: 'dist/cjs',
  format: 'cjs',
  platform: 'neutral',
  bundle: true,
  plugins: [inlineEsmOnly],
});
