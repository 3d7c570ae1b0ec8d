import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  projects: [
    // The same specs run against the web shop and the desktop app.
    { name: 'chromium', testDir: 'tests/e2e' },
    // PayPal's buttons are for browsers alone.
    { name: 'electron', testDir: 'tests/e2e', testIgnore: 'paypal.spec.ts' },
    { name: 'desktop', testDir: 'tests/desktop' },
  ],
});
