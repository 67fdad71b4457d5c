// Bundles the CLI with the built workspace packages. The API comes from tsc's output because esbuild
// emits no decorator metadata. What the root package depends on stays outside the bundle.
// The rules loader's own dependencies go inside, since as a hundred small files they slow every start.
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { writeLicences } from './build-licences.js';

const { dependencies } = JSON.parse(readFileSync('../../package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/turnwright.ts', 'src/lab/worker.ts', '../api/dist/bot-worker.js'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  // Each command loads only its own code, which keeps start-up short.
  splitting: true,
  // Folds numeric constants into their uses, which bundling would leave as variables.
  minifySyntax: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  // yaml is CommonJS, and requires Node's own modules.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  external: Object.keys(dependencies),
});
chmodSync('dist/turnwright.js', 0o755);
cpSync('../api/dist/explorer', 'dist/explorer', { recursive: true });
writeLicences(metafile, 'dist');
