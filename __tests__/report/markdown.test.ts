import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { render } from '../../src/index.js';
import { check, csv, lines, outcomes, snapshot, withIds } from '../support/evaluate.js';
import { digits, ROOT } from '../support/folders.js';
import { HOSTILE, hostileResult } from '../support/hostile.js';
import { liveParts, markdownToHtml } from '../support/markdown.js';
import { holds } from '../support/property.js';

const markdownOf = async (candidate, options = {}) => render(await check(candidate, options), 'markdown');
const onDigits = (model, baseline) =>
  markdownOf(digits(model), { baseline: baseline && digits(baseline), positiveClass: 'nine' });
const unfolded = (markdown) =>
  markdown
    .replace(/<details><summary>(.*?)<.*<\/details>/s, '▸ $1')
    .trim()
    .split('\n\n');

test('a failure gives the answer first, then the reason', async () => {
  const [headline, reason, ...rest] = unfolded(await onDigits('tree', 'logistic'));
  expect(headline).toBe('### ❌ F1 for `nine` fell from 0.921 to 0.554');
  expect(reason).toMatch(
    /0\.367 lower, .*too much to be luck.*misses 24 of 47 `nine` rows \(was 6\) and raises 13 false alarms \(was 1\)/,
  );
  expect(rest.join('\n')).toMatch(
    /Why:.*ranking itself got worse.*What to do:.*`nine`.*0\.554\s▼\s0\.367.*0\.639\s▼\s0\.337.*Macro average.*Weighted average/s,
  );
});

test('a pass with nothing changed is three lines', async () => {
  expect(unfolded(await onDigits('logistic', 'logistic'))).toEqual([
    '### ✅ F1 for `nine` is unchanged at 0.921',
    '▸ Classification report',
    expect.stringContaining('same 450 rows'),
  ]);
});

test('even a pass says that the model never predicts the class', async () => {
  expect(unfolded(await onDigits('most-frequent', 'most-frequent')).join()).toContain('never predicts `nine`');
});

test('a first run says that nothing was compared, and an excused drop is inconclusive', async () => {
  expect(await onDigits('tree')).toMatch(/^### .* nothing was compared/);
  const excused = await markdownOf(outcomes({ tp: 49, fn: 1, tn: 99 }), {
    baseline: outcomes({ tp: 50, tn: 99 }),
    confidence: 0.95,
  });
  expect(excused).toMatch(/^### ⚠️ Inconclusive.*could be luck/s);
});

test('a failure of another gate leads the report', async () => {
  const [headline, reason] = unfolded(
    await markdownOf(outcomes({ tp: 5, tn: 5 }), { baseline: outcomes({ tp: 5, fn: 1, tn: 5 }) }),
  );
  expect(headline).toMatch(/❌ The test set changed/);
  expect(reason).toMatch(/`sick` went from 6 to 5 rows/);
});

test('the test-set gate names rows where it may', async () => {
  const rows = withIds(lines(['sick,sick', 20], ['well,well', 20], ['sick,well', 2]));
  const file = (kept) => csv('id,y_true,y_pred', kept);
  const edited = file(rows.with(40, 'r40,well,sick').slice(0, -1));
  const named = async (baseline, rowDetails) =>
    unfolded(await markdownOf(edited, { baseline, rowDetails }))
      .join()
      .match(/(?<=`)r\d+(?=`)/g);
  expect(await named(file(rows), true)).toEqual(['r41', 'r40']);
  // A snapshot holds hashes of ids, so it names only the rows that are still there.
  expect(await named(await snapshot(file(rows)), true)).toEqual(['r40']);
  expect(JSON.stringify(await check(edited, { baseline: file(rows), rowDetails: false }))).not.toMatch(/\br4[01]\b/);
});

test('of 150 classes, only those that fell most are in the open', async () => {
  const file = (lost) =>
    csv(
      'y_true,y_pred',
      Array.from({ length: 1500 }, (_, at) => `c${at % 150},c${at % 150 === lost ? 0 : at % 150}`),
    );
  const open = unfolded(
    await markdownOf(file(77), { baseline: file(-1), metric: 'macro-f1', positiveClass: undefined }),
  ).join('\n');
  expect(open.match(/^\| `c\d+`/gm)).toEqual(['| `c77`', '| `c0`', ...Array(3).fill(expect.any(String))]);
});

describe.each(HOSTILE)('the label %j', (label) => {
  test('stays text in markdown and on a terminal', async () => {
    const result = await hostileResult(label);
    const markdown = await render(result, 'markdown');
    expect(liveParts(markdown)).toEqual([]);
    // A cell that was split would push the figures out of their columns.
    expect(markdownToHtml(markdown)).toMatch(
      /<\/code><\/strong><\/td>\n(<td[^>]*><strong>[\d.\s▼]+<\/strong><\/td>\n){4}/,
    );
    expect((await render(result, 'text')).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});

test('no mix of backslashes, pipes and markup leaves its cell', async () => {
  const pieces = fc.constantFrom('\\', '\\', '|', '\\|', '`', '<b>', '@someone', '*', ' ');
  const cells = (markdown) => markdownToHtml(markdown).match(/<td[^>]*>(?!<\/td>)/g).length;
  const plain = cells(await render(await hostileResult('xy'), 'markdown'));
  await holds(
    fc.asyncProperty(fc.string({ unit: pieces, minLength: 2, maxLength: 8 }), async (text) => {
      const markdown = await render(await hostileResult(`x${text}y`), 'markdown');
      expect([liveParts(markdown), cells(markdown)]).toEqual([[], plain]);
      // Parsers disagree on whether this pipe is escaped.
      expect(markdown).not.toMatch(/^\|.*\\\\\|/m);
    }),
    40,
  );
});

test("Mermaid's parser accepts every chart, and rejects a broken one", async () => {
  const results = await Promise.all(HOSTILE.map(hostileResult));
  const flat = { ...results[0], value: 1, history: results[0].history.map((point) => ({ ...point, value: 1 })) };
  const negative = { ...results[0], metric: 'f0.5', value: -0.4 };
  const charts = await Promise.all(
    [...results, flat, negative].map(
      async (result) => /```mermaid\n(.*?)```/s.exec(await render(result, 'markdown'))[1],
    ),
  );
  const script = `import mermaid from 'mermaid'; import { text } from 'node:stream/consumers';
    for (const chart of JSON.parse(await text(process.stdin))) console.log(Boolean(await mermaid.parse(chart, { suppressErrors: true })));`;
  const input = JSON.stringify([...charts, charts[0].replace(']', '')]);
  const verdicts = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: ROOT,
    input,
    encoding: 'utf8',
  });
  expect(verdicts.trim().split(/\s+/)).toEqual([...charts.map(() => 'true'), 'false']);
});
