import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ROOMS = [
  'editor',
  'cli',
  'webview',
  'protocol',
  'service',
  'languages',
  'runner',
  'judge',
  'source',
  'formats',
  'core',
];

/** Lets a folder of `src` import only the rooms and platforms that docs/architecture.md gives it. */
function room(files, { uses = [], typesOf = [], platforms = [] }) {
  const forbidden = ROOMS.filter((name) => !uses.includes(name) && !files.startsWith(`src/${name}`));
  const message = 'Imports point one way: see docs/architecture.md.';
  const patterns = [
    ...forbidden.map((name) => ({
      regex: `^(\\.\\./)+${name}(/|$)`,
      allowTypeImports: typesOf.includes(name),
      message,
    })),
    ...['vscode', 'node:'].filter((name) => !platforms.includes(name)).map((name) => ({ regex: `^${name}`, message })),
  ];
  return { files: [files], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '.vscode-test', 'test/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  // The type checker skips the tests, so nothing else would find a missing import there.
  {
    files: ['test/**/*.ts'],
    rules: { 'no-undef': 'error' },
    languageOptions: { globals: { ...globals.mocha, ...globals.browser } },
  },
  // The judge is what calls an example's function.
  {
    files: ['media/examples/*.js'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { vars: 'local' }] },
    languageOptions: { sourceType: 'script' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  room('src/editor/**', {
    uses: ['protocol', 'judge', 'formats', 'core'],
    typesOf: ['service', 'source'],
    platforms: ['vscode'],
  }),
  room('src/cli/**', { uses: ['service', 'judge', 'formats', 'core'], platforms: ['node:'] }),
  room('src/webview/**', { uses: ['protocol', 'core'] }),
  room('src/service/**', { uses: ['languages', 'runner', 'judge', 'source', 'formats', 'core'], platforms: ['node:'] }),
  room('src/languages/**', { uses: ['runner', 'source', 'core'], typesOf: ['judge'], platforms: ['node:'] }),
  room('src/runner/**', { uses: ['source', 'core'], typesOf: ['judge', 'formats'], platforms: ['node:'] }),
  room('src/judge/**', { uses: ['source', 'formats', 'core'] }),
  room('src/source/**', { uses: ['core'] }),
  room('src/formats/**', { uses: ['core'] }),
  room('src/core/**', {}),
);
