// Every .graphql file under src becomes typed documents in src/generated/graphql.ts.
import { fileURLToPath } from 'node:url';
import { wholeTypeFragments } from './scripts/fragments.js';

const schema = '../api/schema.graphql';
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  schema,
  documents: ['src/**/*.graphql', wholeTypeFragments(here(schema), here('src'))],
  generates: {
    'src/generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: 'string',
        immutableTypes: true,
        enumsAsTypes: true,
        useTypeImports: true,
        skipTypename: true,
        avoidOptionals: { field: true },
        strictScalars: true,
        scalars: { JSON: 'unknown', Numbers: 'Record<string, number | null>' },
      },
    },
  },
};
