import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

/** Starts the browser that CHROMIUM names, or else one on the PATH. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ['google-chrome', 'chromium', 'chromium-browser'].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to a Chrome or Chromium program.');
  return chromium.launch({ executablePath, args: ['--disable-quic', '--disable-sync'] });
}
