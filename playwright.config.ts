import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs/chromium.js';
import { networkHosts } from './src/server/sharing/network-addresses';
import { QUICK_DRAWING } from './tests/support/quick-drawing';

// Catalogues name pictures on real sites, which no server of a test may fetch.
process.env.SHOPDESK_FETCH_PICTURES = 'false';

const THIS_MACHINE = ['127.0.0.1', 'localhost', ...networkHosts('0.0.0.0')];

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
      args: [
        ...QUICK_DRAWING,
        // No request leaves the machine.
        '--disable-background-networking',
        `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${THIS_MACHINE.join(', EXCLUDE ')}`,
      ],
    },
  },
  projects: [
    // The same specs run against the web shop and the desktop app.
    { name: 'chromium', testDir: 'tests/e2e' },
    {
      name: 'electron',
      testDir: 'tests/e2e',
      // PayPal's buttons are for browsers alone, and the others use nothing that differs on the desktop.
      testIgnore: [
        'accessibility.spec.ts',
        'sharing.spec.ts',
        'kiosk*.spec.ts',
        'paypal.spec.ts',
        'email.spec.ts',
        'money-back.spec.ts',
      ],
    },
    { name: 'desktop', testDir: 'tests/desktop' },
  ],
});
