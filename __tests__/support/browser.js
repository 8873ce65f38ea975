import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { markdownToHtml } from './markdown.js';

/** Starts the browser that CHROMIUM names, or else one on the PATH. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ['google-chrome', 'chromium', 'chromium-browser'].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to a Chrome or Chromium program.');
  return chromium.launch({ executablePath, args: ['--disable-quic', '--disable-sync'] });
}

/** A comment in GitHub's style, in a box as wide as it has on a pull request. */
export function commentPage(markdown) {
  const style = readFileSync(new URL(import.meta.resolve('github-markdown-css/github-markdown-light.css')), 'utf8');
  const box = 'box-sizing: border-box; max-width: 814px; padding: 16px; font-size: 14px';
  const frame = `${box}; border: 1px solid #d1d9e0; border-radius: 6px`;
  return `<!doctype html><style>${style}</style><div class="markdown-body" style="${frame}">${markdownToHtml(markdown)}</div>`;
}
