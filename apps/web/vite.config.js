import vue from '@vitejs/plugin-vue';
import { defaultClientConditions, defineConfig } from 'vite';
import '../../libs/game-core/scripts/build-rulesets.js';

/** The built app names no folder, so that it runs under any. The server adjusts this for each route. */
const relativeBase = {
  name: 'relative-base',
  apply: 'build',
  transformIndexHtml: (html) => html.replace('<base href="/"', '<base href="./"'),
};

export default defineConfig({
  base: './',
  plugins: [vue({ features: { optionsAPI: false } }), relativeBase],
  resolve: { conditions: ['@turnwright/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    // The content security policy allows files from our own origin, and no data: addresses.
    assetsInlineLimit: 0,
    // The first releases with light-dark(), on which the two themes rest.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
  },
  // `npm run dev` plays against a `turnwright serve` on its default port.
  server: { proxy: { '/graphql': { target: 'http://127.0.0.1:4000', ws: true } } },
});
