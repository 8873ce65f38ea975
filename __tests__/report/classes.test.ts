// What a report says of many classes adds up, and leaves out none that failed.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { render } from '../../src/index.js';
import { check, csv, lines } from '../support/evaluate.js';
import { holds } from '../support/property.js';

const MACRO = { metric: 'macro-f1', positiveClass: undefined };
const textOf = (html) => html.replace(/<small>.*?<\/small>|<[^>]*>/g, '');

/** The rows of the table with that name, as text. */
function tableIn(html, name) {
  const [, body] = new RegExp(`<table[^>]*aria-label="${name}".*?<tbody>(.*?)</tbody>`, 's').exec(html);
  return [...body.matchAll(/<tr.*?<\/tr>/gs)].map(([row]) => row.match(/<t[dh].*?<\/t[dh]>/gs).map(textOf));
}

describe.each([77, 1000])('of %d classes', (count) => {
  /** Each class has 20 rows. `lost` says how many of them go to the next class. */
  const model = (lost) =>
    csv(
      'y_true,y_pred',
      Array.from({ length: count }, (_, at) =>
        lines([`c${at},c${(at + 1) % count}`, lost(at)], [`c${at},c${at}`, 20 - lost(at)]),
      ).flat(),
    );

  async function expectConfusionsOf(result, labels) {
    const [comment, page] = [await render(result, 'markdown'), await render(result, 'html')];
    const listed = new Map(
      tableIn(page, 'What each class is confused with').map(([label, ...cells]) => [label, cells]),
    );
    const folded = comment.slice(comment.indexOf('<summary>Confusions'));
    for (const label of labels) {
      const next = `c${(Number(label.slice(1)) + 1) % count}`;
      expect([label, listed.get(label)?.[0]]).toEqual([label, expect.stringMatching(`^${next} \\d`)]);
      expect(folded).toContain(`| \`${label}\` | \`${next}\` `);
    }
  }

  test('one that fails a rule has its confusions, though thirty others fell further', async () => {
    const result = await check(
      model((at) => (at === 70 ? 2 : at < 60 && at % 2 === 0 ? 10 : 1)),
      { ...MACRO, baseline: model(() => 1), rules: ['recall(c70) drop <= 0', 'recall(*) drop <= 0.2'] },
    );
    await expectConfusionsOf(result, ['c70', ...Array.from({ length: 30 }, (_, at) => `c${2 * at}`)]);
  });

  test('each that a message names has them, however many fail other rules', async () => {
    const lost = (at) => [12, 8, 4, 2][Math.floor((4 * at) / count)];
    const result = await check(model(lost), {
      ...MACRO,
      baseline: model((at) => (lost(at) === 12 ? 11 : 1)),
      rules: ['recall(*) >= 0.5', 'recall(*) drop <= 0.2', `recall(c${count - 1}) drop <= 0`],
    });
    const failed = result.gates.filter(({ passed }) => !passed);
    const named = failed.flatMap(({ message }) => message.match(/(?<=`)c\d+(?=`)/g) ?? []);
    expect(named).toHaveLength(3 + 3 + 1);
    await expectConfusionsOf(result, named);
  });
});

test("each row of a heat map adds up to its class's support", () => {
  const answer = fc.oneof(fc.nat(59), fc.constantFrom('right', 'right', 'junk', 'other junk', ''));
  const rows = fc.array(fc.tuple(fc.nat(59), answer, answer, fc.integer({ min: 1, max: 5 })), {
    minLength: 300,
    maxLength: 600,
  });
  const classCounts = fc.constantFrom(2, 3, 10, 16, 17, 60);
  return holds(
    fc.asyncProperty(classCounts, rows, fc.boolean(), fc.boolean(), async (count, rows, isWeighted, isClean) => {
      // Most rows of the first class go astray, to more classes than a map has columns.
      const truths = rows.map(([truth], at) => `c${at % 3 === 0 ? 0 : truth % count}`);
      const labelOf = (given, at) =>
        typeof given === 'number' ? `c${given % count}` : isClean || given === 'right' ? truths[at] : given;
      const file = (side) =>
        csv(
          `y_true,y_pred,${isWeighted ? 'sample_weight' : 'note'}`,
          rows.map((row, at) => `${truths[at]},${labelOf(row[side], at)},${row[3]}`),
        );
      const page = await render(await check(file(1), { baseline: file(2), positiveClass: 'c0' }), 'html');
      const map = tableIn(page, 'Confusion matrix');
      expect(map.length).toBe(Math.min(16, new Set(truths).size));
      for (const [label, ...cells] of map) {
        const sum = cells.reduce((total, cell) => total + Number(cell), 0);
        expect([label, sum]).toEqual([label, truths.filter((truth) => truth === label).length]);
      }
    }),
    40,
  );
});

test.each(['markdown', 'text', 'html'])('with junk answers, macro F1 has one value in %s', async (format) => {
  const model = (...errors) => csv('y_true,y_pred', lines(['b,b', 50], ...errors));
  const baseline = model(['a,a', 46], ['a,uh', 1], ['a,um', 1], ['a,er', 1], ['a,hm', 1]);
  const result = await check(model(['a,a', 40], ['a,uh', 10]), { ...MACRO, baseline });
  // scikit-learn's average counts the junk as classes, and so rises.
  expect([result.baseline.macro.f1, result.candidate.macro.f1].map((f1) => f1.toFixed(3))).toEqual(['0.326', '0.630']);
  const report = await render(result, format);
  const text = format === 'html' ? report.replace(/<[^>]*>/g, ' ') : report;
  expect(text).toContain('Macro F1 fell from 0.979 to 0.944');
  expect(text).toMatch(/Macro average[\s|]+0\.944\s+▼\s0\.035/);
  expect(text).not.toMatch(/0\.326|0\.630/);
});
