// What weights, label sets and repeats cost beside plain rows, through each interface.
// usage: npm run bench:features. PYTHON names a Python with what make_data.py imports.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { startRepository } from '../../__tests__/support/github.js';
import useScratchFolder from '../../__tests__/support/scratch.js';
import { makeFiles, printHead, printRow, race, WAYS } from './ways.js';

const ROWS = 1_000_000;
const FEATURES = [
  { title: 'Plain', shows: ({ comparison }) => comparison.broken > 0 },
  { title: 'Weights', style: 'weights', shows: ({ isWeighted }) => isWeighted },
  {
    title: 'Three labels a row from 1,000',
    style: 'sets',
    classes: 1000,
    settings: { 'label-separator': '|' },
    shows: ({ candidate }) => candidate.mcc === null,
  },
  {
    title: 'Five repeats',
    style: 'repeats',
    settings: { 'repeat-column': 'seed' },
    shows: ({ repeats }) => repeats.candidate.length === 5,
  },
];

async function timeFeature(rows, ways, { settings, shows, ...dataset }) {
  const { folder, files } = await makeFiles(rows, dataset);
  const repo = await startRepository();
  const timers = new Map();
  for (const way of ways) timers.set(way, await WAYS[way](...files, { 'positive-class': 'fraud', ...settings }, repo));
  const runs = await race(timers, () => 3);
  await repo.close();
  rmSync(folder, { recursive: true });
  for (const { result } of Object.values(runs)) assert.ok(shows(result) && result.comparison.rows === rows);
  return runs;
}

useScratchFolder();
const ways = Object.keys(WAYS);
printHead(['A million rows', ...ways.map((way) => `${way}, s`), 'Peak, MB', 'Against a tenth of the rows'], 1);
let plain;
for (const feature of FEATURES) {
  const runs = await timeFeature(ROWS, ways, feature);
  const { 'two files': tenth } = await timeFeature(ROWS / 10, ['two files'], feature);
  plain ??= runs;
  const cell = (way, figure, decimals) => {
    const ratio = runs === plain ? '' : ` (${(runs[way][figure] / plain[way][figure]).toFixed(1)}x)`;
    return runs[way][figure].toFixed(decimals) + ratio;
  };
  const growth = `${(runs['two files'].seconds / tenth.seconds).toFixed(1)}x`;
  printRow([feature.title, ...ways.map((way) => cell(way, 'seconds', 2)), cell('two files', 'megabytes', 0), growth]);
}
