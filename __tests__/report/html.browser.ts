import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { render } from '../../src/index.js';
import { launchBrowser } from '../support/browser.js';
import { check } from '../support/evaluate.js';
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
