import { defineConfig } from '@playwright/test';
import everyTest from '../../playwright.config';

export default defineConfig({
  ...everyTest,
  timeout: 600_000,
  outputDir: '../../test-results',
  projects: [
    { name: 'electron', testMatch: 'day-in-the-store.spec.ts' },
    { name: 'chromium', testMatch: 'gallery.spec.ts' },
  ],
});
