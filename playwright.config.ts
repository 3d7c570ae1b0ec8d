import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs/chromium.js';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    actionTimeout: 10_000,
    launchOptions: {
      executablePath: await findChromium(),
      // No request leaves the machine.
      args: [
        '--disable-background-networking',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
  projects: [
    // The same specs run against the web shop and the desktop app.
    { name: 'chromium', testDir: 'tests/e2e' },
    // PayPal's buttons are for browsers alone.
    { name: 'electron', testDir: 'tests/e2e', testIgnore: 'paypal.spec.ts' },
    { name: 'desktop', testDir: 'tests/desktop' },
  ],
});
