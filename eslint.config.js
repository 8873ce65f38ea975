import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const toolkit = { group: ['@actions/*'], message: 'Only src/github talks to the runner.' };
const outside = { regex: '^node:(?!crypto$|zlib$)', message: 'This layer is pure: it must not touch the outside.' };

/** Data flows read → metrics → compare → gate → report, so a layer may not import a later one. */
const layer = (folder, later, ...more) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [toolkit, { regex: `\\./(${later.join('|')})/`, message: 'Data flows one way.' }, ...more] },
    ],
  },
});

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
    ignores: ['src/github/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [toolkit] }] },
  },
  layer('read', ['compare', 'gate', 'report', 'github', 'cli']),
  layer('metrics', ['read', 'snapshot', 'compare', 'gate', 'report', 'github', 'cli'], outside),
  layer('snapshot', ['read', 'compare', 'gate', 'report', 'github', 'cli'], outside),
  layer('compare', ['read', 'gate', 'report', 'github', 'cli'], outside),
  layer('gate', ['read', 'report', 'github', 'cli'], outside),
  layer('report', ['read', 'snapshot', 'compare', 'gate', 'github', 'cli'], outside),
);
