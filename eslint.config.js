import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importRule } from './scripts/import-rule.js';

const folders = (...names) => names.map((name) => `./${name}/`);
const PURE = ['node:buffer', 'node:crypto', 'node:zlib'];
const OUTSIDE = [...PURE, 'node:fs', 'node:os', 'node:path', 'node:stream', 'node:timers', 'node:util'];
const BASICS = folders('text', 'columns', 'model', 'metrics', 'settings');
const STEPS = [...BASICS, ...folders('snapshot', 'read', 'compare', 'gate', 'report', 'store')];

/** All that each folder and entry of src may import. Data flows one way, so each names only those above it. */
const MAY_IMPORT = {
  'text/': PURE,
  'columns/': [...folders('text'), ...PURE],
  'model/': [...folders('text', 'columns'), ...PURE],
  'metrics/': [...folders('text', 'columns', 'model'), ...PURE],
  'settings/': [...folders('text', 'columns', 'model', 'metrics'), ...PURE, 'yaml'],
  'snapshot/': [...BASICS, ...PURE, 'node:module', 'valibot'],
  'read/': [
    ...BASICS,
    ...folders('snapshot'),
    ...OUTSIDE,
    ...['hyparquet', 'hyparquet-compressors', 'hysnappy', 'papaparse', 'tinyglobby', 'yauzl'],
    ...['node:vm', 'npyjs', 'read-excel-file'],
  ],
  'compare/': [...BASICS, ...folders('snapshot'), ...PURE, 'd3-random'],
  'gate/': [...BASICS, ...folders('snapshot', 'compare'), ...PURE],
  'report/': [
    ...BASICS,
    ...PURE,
    'badge-maker',
    'd3-scale',
    'd3-shape',
    'get-east-asian-width',
    'papaparse',
    'picocolors',
  ],
  'store/': [...folders('text', 'model', 'metrics', 'settings', 'snapshot'), ...PURE, 'picomatch', 'valibot'],
  'pipeline/': [...STEPS, ...OUTSIDE, 'node:worker_threads', 'node:os', 'p-limit'],
  'github/': [
    ...STEPS,
    ...folders('pipeline'),
    ...OUTSIDE,
    ...['node:events', 'node:readline', 'node:worker_threads'],
    ...[
      '@actions/artifact',
      '@actions/core',
      '@actions/github',
      '@cfworker/json-schema',
      'p-limit',
      'picomatch',
      'valibot',
    ],
  ],
  'cli/': [...STEPS, ...folders('pipeline'), ...OUTSIDE, 'node:child_process'],
  action: folders('github'),
  cli: folders('cli'),
  index: [...STEPS, ...folders('pipeline')],
  worker: [...STEPS, ...folders('pipeline'), 'node:worker_threads'],
  bundle: ['./cli', './index', './worker'],
};

export default defineConfig(
  { ignores: ['dist', 'coverage', '.tools'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Loops over typed arrays index within bounds, which the compiler cannot see.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { local: { rules: { imports: importRule(MAY_IMPORT) } } },
    rules: { 'local/imports': 'error' },
  },
);
