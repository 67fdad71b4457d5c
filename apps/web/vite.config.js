import vue from '@vitejs/plugin-vue';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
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
