// Bundles the CLI with the built workspace packages. The API comes from tsc's output because esbuild
// emits no decorator metadata. What the root package depends on stays outside the bundle.
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('../../package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/turnwright.ts', 'src/lab/worker.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  // Each command loads only its own code, which keeps start-up short.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
});
chmodSync('dist/turnwright.js', 0o755);
