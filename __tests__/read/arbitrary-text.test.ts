// Whatever else a valid table holds, it gives the right counts or an error, never another number.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countsOf } from '../support/evaluate.js';
import { holds } from '../support/property.js';
import { UserError } from '../../src/index.js';

const CASES = 400;
const LOADED_WORDS = [
  ...['Total', 'Total waste', 'Grand total', 'Sum', 'True', 'false', 'y', 'n', 'label', 'pred', 'gold', 'class', 'id'],
  ...['score', 'count', '# x', '#', '', ' ', '0', '1', '12', '0.5', '1,5', 'NA', '?', 'sick', '=SUM(A1)', '{', '[1]'],
  ...['"', '""', 'say "hi"', "'", 'a,b', 'a;b;c', 'a|b', 'a\tb', 'a\nb', '\n', 'a\r\nb', 'true pred', 'label,pred'],
  ...['x\ny_true,y_pred\n1,0', 'gold;pred', 'sep=;'],
];
const word = fc.constantFrom(...LOADED_WORDS);
const text = fc.oneof(
  { weight: 6, arbitrary: word },
  fc.tuple(word, word).map((words) => words.join(' ')),
  fc.string({ maxLength: 8 }),
  fc.string({ unit: 'grapheme', maxLength: 4 }),
);
const three = fc.tuple(text, text, text);

const tables = fc.record({
  labels: fc.constantFrom(['sick', 'well'], ['1', '0'], ['True', 'False'], ['y', 'n'], ['gold', 'Total'], ['2', '3']),
  // Both classes are there, and both are predicted.
  outcomes: fc
    .array(fc.constantFrom('tp', 'fp', 'fn', 'tn'), { maxLength: 12 })
    .chain((drawn) => fc.shuffledSubarray([...drawn, 'tp', 'tn', 'tp', 'tn'], { minLength: drawn.length + 4 })),
  cells: fc.array(three, { minLength: 16, maxLength: 16 }),
  otherNames: three,
  order: fc
    .integer({ min: 2, max: 5 })
    .chain((width) => fc.shuffledSubarray([...Array(width).keys()], { minLength: width })),
  format: fc.constantFrom(',', ',', ';', '\t', '|', 'json'),
  naming: fc.constantFrom('usual', 'given', 'position', 'headerless'),
  quotesAll: fc.boolean(),
  ending: fc.constantFrom('\n', '\r\n'),
});

function write({ labels, outcomes, cells, otherNames, order, format, naming, quotesAll, ending }) {
  const arrange = (row) => order.map((at) => row[at]);
  const names = naming === 'usual' ? ['y_true', 'y_pred'] : ['Soll', 'Ist'];
  const header = arrange([...names, ...otherNames]);
  const rows = outcomes.map((outcome, at) =>
    arrange([labels[Number(!['tp', 'fn'].includes(outcome))], labels[Number(!outcome.endsWith('p'))], ...cells[at]]),
  );
  const byName = format === 'json' || naming === 'given';
  const [truthColumn, predictionColumn] = byName ? names : [0, 1].map((role) => `#${order.indexOf(role) + 1}`);
  const options = { positiveClass: labels[0], ...(naming === 'usual' ? {} : { truthColumn, predictionColumn }) };
  const cell = (value) =>
    quotesAll || /["\r\n]/.test(value) || value.includes(format) ? `"${value.replaceAll('"', '""')}"` : value;
  const lines =
    format === 'json'
      ? rows.map((row) => JSON.stringify(Object.fromEntries(header.map((name, at) => [name, row[at]]))))
      : [...(naming === 'headerless' ? [] : [header]), ...rows].map((row) => row.map(cell).join(format));
  return { content: lines.join(ending) + ending, options, outcomes };
}

test('arbitrary text around the labels never changes the counts', async () => {
  let refused = 0;
  await holds(
    fc.asyncProperty(tables.map(write), async ({ content, options, outcomes }) => {
      const counts = await countsOf(content, options).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        refused += 1;
      });
      const count = (kind) => outcomes.filter((outcome) => outcome === kind).length;
      if (counts) expect(counts).toEqual({ tp: count('tp'), fp: count('fp'), fn: count('fn'), tn: count('tn') });
    }),
    CASES,
  );
  expect(refused).toBeLessThan(CASES / 4);
});
