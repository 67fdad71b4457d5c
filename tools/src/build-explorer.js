// Bundles the API's explorer into one page, so that an install needs none of GraphiQL's packages.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeLicences } from './build-licences.js';

const outdir = 'dist/explorer';
const { outputFiles, metafile } = await build({
  entryPoints: ['explorer/main.js'],
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
});

/** @param {string} ending */
const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;

mkdirSync(outdir, { recursive: true });
writeFileSync(
  `${outdir}/index.html`,
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Turnwright API</title>
<link rel="icon" href="data:,">
<style>${output('.css')}</style>
<body style="margin: 0">
<div id="explorer" style="height: 100dvh"></div>
<script>${output('.js')}</script>
</html>
`,
);
writeLicences(metafile, outdir);
