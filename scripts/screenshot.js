// Draws the pictures in docs/ from real reports: the comment of a synthetic pull request, and the example's page.
import { commentPage, launchBrowser } from '../__tests__/support/browser.js';
import { playScene, SCENES } from '../__tests__/support/scenes.js';
import { evaluate, render } from '../dist/lib/index.js';

const result = await evaluate({
  predictions: 'examples/digits/tree.csv',
  baseline: 'examples/digits/logistic.csv',
  positiveClass: 'nine',
});
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 830, height: 600 }, deviceScaleFactor: 1.5 });

await page.setContent(commentPage((await playScene(SCENES.drop)).comment));
await page.locator('.markdown-body').screenshot({ path: 'docs/comment.png' });

await page.setContent(await render(result, 'html'));
await page.locator('.explorer').screenshot({ path: 'docs/threshold.png' });
await browser.close();
