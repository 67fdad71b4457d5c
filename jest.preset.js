import { fileURLToPath } from 'node:url';
import './libs/game-core/scripts/build-rulesets.js';

/** What every project's Jest config starts from. Libraries are read from source. */
export default {
  testEnvironment: 'node',
  testEnvironmentOptions: { customExportConditions: ['@turnwright/source', 'node'] },
  testMatch: ['<rootDir>/{src,test}/**/*.test.{ts,js}'],
  testTimeout: 120_000,
  // Reaching a global through Jest's sandbox makes a simulation several times slower.
  sandboxInjectedGlobals: 'Math Infinity Number Array Object Map Set Symbol Float64Array'.split(
    ' ',
  ),
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^jschardet$': fileURLToPath(new URL('tools/test/lazy-jschardet.cjs', import.meta.url)),
  },
  moduleFileExtensions: ['ts', 'js', 'mjs', 'cjs', 'json', 'node'],
  // These come only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!@exodus/bytes/|@vueuse/|fast-png/|iobuffer/)'],
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
};
