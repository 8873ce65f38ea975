// Draws the pictures in docs/ from the example's real reports.
import { readFileSync } from 'node:fs';
import { launchBrowser } from '../__tests__/support/browser.js';
import { markdownToHtml } from '../__tests__/support/markdown.js';
import { evaluate, render } from '../dist/lib/index.js';

const result = await evaluate({
  predictions: 'examples/digits/tree.csv',
  baseline: 'examples/digits/logistic.csv',
  positiveClass: 'nine',
});
const style = readFileSync(new URL(import.meta.resolve('github-markdown-css/github-markdown-light.css')), 'utf8');
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 820, height: 600 }, deviceScaleFactor: 1.5 });

const frame = 'padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px; font-size: 14px';
await page.setContent(
  `<!doctype html><style>${style}</style><div class="markdown-body" style="${frame}">${markdownToHtml(await render(result, 'markdown'))}</div>`,
);
await page.locator('.markdown-body').screenshot({ path: 'docs/comment.png' });

await page.setContent(await render(result, 'html'));
await page.locator('.explorer').screenshot({ path: 'docs/threshold.png' });
await browser.close();
