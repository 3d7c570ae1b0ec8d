// npm run dist [-- FLAGS]: this system's installers, into dist/. The flags are electron-builder's.
import { buildIfNeeded } from './project/build.js';
import { installIfNeeded } from './project/install.js';
import { packageCommand, run } from './project/run.js';

await installIfNeeded();
await buildIfNeeded();
const flags = ['--publish=never', ...process.argv.slice(2)];
process.exitCode = await run(packageCommand('electron-builder', ...flags));
