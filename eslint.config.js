import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.*', '**/test/**', '**/e2e/**'];

const libraries = ['layer:core', 'layer:library', 'layer:lab', 'layer:session'];

const depConstraints = [
  { sourceTag: 'layer:core', onlyDependOnLibsWithTags: [] },
  { sourceTag: 'layer:library', onlyDependOnLibsWithTags: ['layer:core'] },
  { sourceTag: 'layer:lab', onlyDependOnLibsWithTags: ['layer:core', 'layer:library'] },
  {
    sourceTag: 'layer:session',
    onlyDependOnLibsWithTags: ['layer:core', 'layer:library', 'layer:lab'],
  },
  { sourceTag: 'app:api', onlyDependOnLibsWithTags: libraries },
  { sourceTag: 'app:web', onlyDependOnLibsWithTags: libraries },
  // `turnwright serve` starts the API.
  { sourceTag: 'app:cli', onlyDependOnLibsWithTags: [...libraries, 'app:api'] },
  { sourceTag: 'layer:tools', onlyDependOnLibsWithTags: libraries },
];

/** Each project's folders, from the bottom up. A folder may import only those before it. */
// prettier-ignore
const LAYERS = {
  'libs/game-core': [
    'text', 'format', 'state', 'model', 'mechanics', 'formulas', 'compiler', 'rulesets', 'loading',
    'play', 'campaign', 'look', 'entities', 'internal',
  ],
  'apps/api': [
    'storage', 'graphql', 'http', 'catalogue', 'events', 'games', 'classic', 'commands', 'bots',
    'campaigns', 'lobby', 'estimates', 'server',
  ],
  'apps/web': [
    'browser', 'storage', 'look', 'sound', 'ui', 'requests', 'api', 'host', 'editor', 'scenery', 'characters', 'moves',
    'stealth', 'battle', 'campaign', 'game', 'party', 'home', 'shell', 'player', 'arena', 'console', 'lab',
  ],
};

/** The files at the top of a project that put its folders together. */
const ENTRIES = '(index|start|app\\.module|bot-worker)\\.js';

/** A selector's pattern cannot hold a slash. */
const SLASH = '\\u002F';

/** Forbids each folder to import, even lazily, a later one or the project's entry. */
const layering = (project, layers) =>
  layers.map((layer, i) => {
    const above = [...layers.slice(i + 1).map((name) => `${name}${SLASH}`), ENTRIES].join('|');
    const path = `/^(\\.\\.${SLASH})+(${above})/`;
    const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=${path}]`;
    const message = `${layer}/ may import only the folders listed before it in eslint.config.js.`;
    return {
      files: [`${project}/src/${layer}/**/*.{ts,vue}`],
      rules: { 'no-restricted-syntax': ['error', { selector, message }] },
    };
  });

/** What a template may spell out, since it is the same in every language. */
const NOT_WORDS = [
  'game-icons.net',
  'CC BY 3.0',
  'turnwright serve',
  '--api-key',
  '--host 0.0.0.0',
];

export default ts.config(
  { ignores: ['**/dist/', '**/generated/', '.nx/', 'tools/baselines/', '**/fixtures/pond/'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints,
          allow: ['../../jest.preset.js', '../jest.preset.js', '../../libs/game-core/scripts/*'],
          checkDynamicDependenciesExceptions: ['@turnwright/.*'],
        },
      ],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error' },
  },
  {
    // What a player reads comes from the message catalogue. The designer's tools are in English.
    files: ['apps/web/src/**/*.vue'],
    ignores: ['apps/web/src/{lab,arena,console,editor}/**'],
    rules: {
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: [...NOT_WORDS, ...'.,:/·×'],
          attributes: {
            '/.+/': [
              'aria-label',
              'aria-valuetext',
              'title',
              'placeholder',
              'alt',
              'label',
              'question',
              'yes',
              'none',
              'state',
            ],
          },
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,vue}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Rules, seed and commands must reproduce a game anywhere.
    files: ['libs/*/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  Object.entries(LAYERS).flatMap(([project, layers]) => layering(project, layers)),
  {
    files: ['apps/*/src/**/*.{ts,vue}'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/internal/engine$',
              message:
                'An app holds no rule. Ask the view or @turnwright/session, and add to them if need be.',
            },
          ],
        },
      ],
    },
  },
  { files: tests, languageOptions: { globals: globals.jest } },
);
