// npm run screenshots [-- day | gallery]: see docs/contributing.md.
import { buildIfNeeded } from './project/build.js';
import { installIfNeeded } from './project/install.js';
import { packageCommand, run } from './project/run.js';

await installIfNeeded();
await buildIfNeeded();
const playwright = packageCommand('@playwright/test', 'test', '--config=tests/screenshots');
const withDesktop = [process.execPath, 'scripts/with-desktop.js'];
process.exitCode = await run([...withDesktop, ...playwright, ...process.argv.slice(2)]);
