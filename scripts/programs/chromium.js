import { existsSync } from 'node:fs';
import { findOnPath } from './find-on-path.js';

// The headless shell draws no window frame, which makes it much lighter.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The path of a Chromium, if there is one: `CHROMIUM_PATH`, on `PATH`, or Playwright's own. */
export async function findChromium() {
  // Not at the top: the package may have been installed a moment ago.
  const { chromium } = await import('@playwright/test');
  const path =
    process.env.CHROMIUM_PATH ||
    NAMES.map((name) => findOnPath(name)).find(Boolean) ||
    chromium.executablePath();
  return existsSync(path) ? path : undefined;
}
