// Builds dist/player.html: the screens, their styles, typefaces and icons in one page with no rules.
// `turnwright export` and the lab write a game into it.
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import app from './vite.config.js';

const read = (file) => readFileSync(file, 'utf8');

/** A package that ships no text of its licence is named, with a link to it. */
function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return read(`${folder}/${file}`);
  const { name, license } = JSON.parse(read(`${folder}/package.json`));
  return `${name} is under the licence ${license}: https://spdx.org/licenses/${license}.html`;
}

/** The licences of the packages whose code or typefaces the page holds. */
function licencesOf(moduleIds) {
  const folders = moduleIds.flatMap(
    (id) => /^\/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
  );
  const typefaces = ['alegreya', 'alegreya-sans'].map(
    (name) => `../../node_modules/@fontsource/${name}`,
  );
  const texts = [...new Set([...folders, ...typefaces])].map(licenceOf);
  return [...new Set(texts)].join('\n\n').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

const onePage = {
  name: 'one-page',
  enforce: 'pre',
  // The sprite stands in the page, so an icon's address is only its id.
  load: (id) => (id.endsWith('/generated/icons.svg') ? 'export default ""' : null),
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const files = Object.values(bundle);
      const script = files.find(({ isEntry }) => isEntry);
      const styles = files.find(({ fileName }) => fileName.endsWith('.css'));
      const parts = {
        favicon: encodeURIComponent(read('public/favicon.svg')),
        // Every browser that runs the app reads woff2.
        styles: String(styles.source).replace(
          /,\s*url\(data:font\/woff;[^)]*\)\s*format\([^)]*\)/g,
          '',
        ),
        icons: read('src/generated/player-icons.svg'),
        licences: licencesOf(script.moduleIds),
        script: script.code.replace(/<(?=\/script|!--)/gi, '\\x3c'),
      };
      for (const name of Object.keys(bundle)) delete bundle[name];
      const source = read('src/player/page.html').replace(
        /\/\* (\w+) \*\//g,
        (_, name) => parts[name],
      );
      this.emitFile({ type: 'asset', fileName: 'player.html', source });
    },
  },
};

export default defineConfig({
  ...app,
  plugins: [...app.plugins, onePage],
  publicDir: false,
  // A page on disk or in a sandbox may not start a module as a worker.
  worker: { format: 'iife' },
  build: {
    ...app.build,
    emptyOutDir: false,
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: 'src/player/main.ts', output: { codeSplitting: false } },
  },
});
