import { expect, test } from '@jest/globals';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import config from '../eslint.config.js';
import { ROOT } from './support/folders.js';

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfigFile: true,
  overrideConfig: [...config, typescript.configs.disableTypeChecked],
  ruleFilter: ({ ruleId }) => ruleId === 'local/imports',
});

async function complaints(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ['metrics/a.ts', '../pipeline/evaluate.js'],
  ['metrics/a.ts', '../github/api.js'],
  ['metrics/a.ts', '../index.js'],
  ['metrics/a.ts', 'fs'],
  ['metrics/a.ts', 'node:fs/promises'],
  ['metrics/a.ts', 'papaparse'],
  ['compare/a.ts', '../read/files.js'],
  ['gate/a.ts', '../report/compose.js'],
  ['report/html/a.ts', '../../snapshot/format.js'],
  ['store/a.ts', 'node:fs'],
  ['cli/a.ts', '@actions/core'],
  ['index.ts', './github/main.js'],
  ['unlisted/a.ts', '../text/prose.js'],
])('%s may not import %s', async (file, module) => {
  expect(await complaints(file, `import '${module}';`)).toEqual(['unlisted']);
});

test.each([
  ['metrics/a.ts', '../model/run.js'],
  ['gate/a.ts', '../compare/match.js'],
  ['report/html/a.ts', '../document.js'],
  ['snapshot/a.ts', 'node:zlib'],
  ['read/a.ts', 'hyparquet/src/read.js'],
  ['github/a.ts', '@actions/core'],
])('%s may import %s', async (file, module) => {
  expect(await complaints(file, `import '${module}';`)).toEqual([]);
});

test.each([
  ["await import('node:fs');", 'unlisted'],
  ["export * from 'node:fs';", 'unlisted'],
  ["export { readFile } from 'node:fs';", 'unlisted'],
  ["import type { Stats } from 'node:fs';", 'unlisted'],
  ["type Stats = import('node:fs').Stats;", 'unlisted'],
  ["await import('node:' + 'fs');", 'computed'],
])('%s is checked too', async (code, complaint) => {
  expect(await complaints('metrics/a.ts', code)).toEqual([complaint]);
});
