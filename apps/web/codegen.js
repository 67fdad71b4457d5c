// Every .graphql file under src becomes typed documents in src/generated/graphql.ts.
import { wholeTypeFragments } from './scripts/fragments.js';

const schema = '../api/schema.graphql';

export default {
  schema,
  documents: ['src/**/*.graphql', wholeTypeFragments(schema, 'src')],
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
