import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { render } from '../../src/index.js';
import { launchBrowser } from '../support/browser.js';
import { check, csv, lines } from '../support/evaluate.js';
import { digits, folderWith } from '../support/folders.js';
import { HOSTILE, hostileResult } from '../support/hostile.js';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** `events` collects whatever the page should not do: requests, dialogs and errors. */
async function open(result, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(path.join(folderWith({ 'report.html': await render(result, 'html') }), 'report.html')).href;
  const events = [];
  page.on('request', (request) => request.url() !== url && events.push(request.url()));
  page.on('dialog', (dialog) => events.push('dialog') && dialog.dismiss());
  page.on('pageerror', (error) => events.push(error.message));
  page.on('console', (message) => events.push(message.text()));
  await page.goto(url);
  return { page, events };
}

const improvement = () => check(digits('logistic'), { baseline: digits('tree'), positiveClass: 'nine' });

test('the slider gives the right counts at every stop, by keyboard', async () => {
  const { page, events } = await open(await improvement());
  const rows = digits('logistic')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  await page.focus('input');
  await page.keyboard.press('Home');
  const seen = new Set();
  for (let stop = Number(await page.getAttribute('input', 'max')); stop >= 0; stop--) {
    const shown = await page.$$eval('output', (outputs) =>
      Object.fromEntries(outputs.map(({ name, textContent }) => [name, Number(textContent)])),
    );
    const count = (truth, above) =>
      rows.filter((row) => row[1] === truth && Number(row[3]) >= shown.threshold === above).length;
    expect(shown).toMatchObject({
      tp: count('nine', true),
      fn: count('nine', false),
      fp: count('not nine', true),
      tn: count('not nine', false),
    });
    seen.add(shown.threshold);
    await page.keyboard.press('ArrowRight');
  }
  expect(seen.size).toBeGreaterThan(100);
  expect(events).toEqual([]);
});

test('the slider stops at the best threshold, though it has fewer stops than there are scores', async () => {
  const rows = Array.from({ length: 5000 }, (_, at) => `${at >= 3137 ? 'sick' : 'well'},${at / 5000}`);
  const { page } = await open(await check(csv('y_true,prob_sick', rows)));
  const stops = JSON.parse(await page.getAttribute('input', 'data-stops'));
  expect(stops.length).toBeLessThan(1000);
  await page.locator('input').fill(String(stops.findIndex(({ fp, fn }) => fp === '0' && fn === '0')));
  const threshold = await page.textContent('output[name=threshold]');
  expect(await page.textContent('output[name=f1]')).toBe('1.000');
  expect(await page.textContent('main')).toContain(`The best F1 is 1.000, at a threshold of ${threshold}.`);
});

test('long tables sort by number, by name and by word, and keep their averages last', async () => {
  // The class cN has 100 N rows, of which 10 are wrong.
  const sizes = [3, 11, 1, 12, 7, 2, 9, 5, 10, 4, 8, 6];
  const rows = sizes.flatMap((size) => lines([`c${size},c${size}`, 100 * size - 10], [`c${size},c1`, 10]));
  const rules = sizes.map((size) => `recall(c${size}) >= 0.985`);
  const { page, events } = await open(await check(csv('y_true,y_pred', rows), { positiveClass: 'c2', rules }));
  async function sorted(name, title, column) {
    const table = page.getByRole('table', { name }).last();
    await table.getByRole('button', { name: title }).click();
    return table.locator(`td:nth-child(${column})`).allTextContents();
  }
  const rising = sizes.toSorted((a, b) => a - b).map((size) => `c${size}`);
  const averages = ['Macro average', 'Weighted average'];
  expect(await sorted('Classification report', 'Support', 1)).toEqual([...rising, ...averages]);
  expect(await sorted('Classification report', 'Support', 1)).toEqual([...rising.toReversed(), ...averages]);
  expect(await sorted('Classification report', 'Class', 1)).toEqual([...rising, ...averages]);
  expect((await sorted('Gates', 'Result', 2)).join(' ')).toMatch(/^(failed ){5}passed( passed){6}$/);
  expect(events).toEqual([]);
});

test('with several models, each slider moves only its own figures', async () => {
  const result = await improvement();
  const results = ['a', 'b'].map((name) => ({ ...result, name }));
  const { page, events } = await open({ schema: 1, status: 'pass', results });
  await page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));
  const hits = () => page.locator('output[name=tp]').allTextContents();
  const [start] = await hits();
  await page.locator('input').last().press('End');
  expect(await hits()).toEqual([start, expect.not.stringMatching(`^${start}$`)]);
  expect(events).toEqual([]);
});

test('shows the named outcomes and both curves, and fits a phone in light and dark', async () => {
  const backgrounds = new Set();
  for (const colorScheme of ['light', 'dark']) {
    const { page } = await open(await improvement(), { colorScheme, viewport: { width: 360, height: 700 } });
    expect(await page.locator('.heat tbody td').allTextContents()).toEqual([
      '41found, was 23',
      '6missed, was 24',
      '1false alarms, was 13',
      '402right, was 390',
    ]);
    expect(await page.locator('.explorer path.curve').count()).toBe(2);
    expect(await page.$eval('html', (root) => root.scrollWidth)).toBe(360);
    backgrounds.add(await page.$eval('body', (body) => globalThis.getComputedStyle(body).backgroundColor));
  }
  expect(backgrounds.size).toBe(2);
});

test.each(HOSTILE.filter((label) => !label.includes('\u001b')))('the label %j stays text', async (label) => {
  const { page, events } = await open(await hostileResult(label));
  expect(await page.locator('h1 code').allTextContents()).toEqual([label, label]);
  expect([await page.locator('img, a').count(), await page.locator('script').count(), events]).toEqual([0, 1, []]);
});
