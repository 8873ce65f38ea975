// The comment and the page as a reviewer meets them, on a desktop and on a phone.
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { commentPage, launchBrowser } from '../support/browser.js';
import { playScene, SCENES } from '../support/scenes.js';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function show(html, width) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.setContent(html);
  return page;
}

/** The text that shows without scrolling, and without opening anything. */
function firstScreen(page) {
  return page.$$eval('h1, h2, h3, h4, p, li, tr', (all) =>
    all
      .filter((element) => element.checkVisibility() && element.getBoundingClientRect().bottom <= 800)
      .map((element) => element.innerText)
      .join(' '),
  );
}

const ACCEPT = /add the label accept-regression/;
const ANSWERS = {
  drop: [/F1 for fraud fell from 0.868 to 0.785/, /region = south.* from 0.819 to 0.283/, ACCEPT],
  classes: [/Macro F1 fell/, /transfer_rate is predicted as top_up_rate \(23 rows, was 0\)/, ACCEPT],
  sets: [/Macro F1 fell/, /bug is missed in/, ACCEPT],
  repeats: [/fell from 0.882 to 0.778/, /mean of 5 repeats/, ACCEPT],
  figures: [/latency.p95 rose from 40 to 58/, ACCEPT],
  models: [/1 failed, 1 passed and 1 was skipped/, /vision\sskipped/, /accept-regression:fraud/],
  'no-result': [/has no result/, /Re-run the base's run/],
  slide: [/within the tolerance/, /0.089 worse than the branch's best/],
  accepted: [/Accepted: F1 for fraud fell/, /region = south/, /until the next push/],
  pass: [/rose from 0.852 to 0.868/],
  error: [/no verdict/, /Choose among these classes/],
  first: [/nothing was compared/, /To get a baseline/],
};

describe.each(Object.keys(SCENES))('%s', (name) => {
  let scene;
  beforeAll(async () => {
    scene = await playScene(SCENES[name]);
  });

  test.each([1280, 390])('says what happened, where and what to do on the first screen at %d px', async (width) => {
    for (const html of [commentPage(scene.comment), scene.page]) {
      const text = await firstScreen(await show(html, width));
      for (const answer of ANSWERS[name]) expect(text).toMatch(answer);
    }
  });

  test('has at most four folds, and fits one screen if it is of two classes', async () => {
    expect(scene.comment.split('<details>').length - 1).toBeLessThanOrEqual(4);
    const { height } = await (await show(commentPage(scene.comment), 1280)).locator('.markdown-body').boundingBox();
    expect(height).toBeLessThanOrEqual(SCENES[name].inputs?.['positive-class'] ? 600 : 900);
  });

  test('has a page on which only named tables scroll, sideways and with a hint', async () => {
    const page = await show(scene.page, 390);
    expect(await page.$eval('html', (root) => root.scrollWidth)).toBe(390);
    const faults = await page.$$eval('.scroll', (boxes) =>
      boxes
        .filter((box) => box.checkVisibility())
        .filter(
          (box) =>
            box.scrollHeight > box.clientHeight + 1 ||
            box.ariaLabel === 'Table' ||
            (box.scrollWidth > box.clientWidth + 1 && box.previousElementSibling.hidden),
        )
        .map((box) => box.ariaLabel),
    );
    expect(faults).toEqual([]);
  });
});
