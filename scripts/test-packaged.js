// npm run test:packaged [-- PROGRAM]: tries the app that `npm run dist` left, or an installed one.
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { installIfNeeded } from './project/install.js';
import { projectFile } from './project/root.js';
import { fail, packageCommand, run } from './project/run.js';
import { prepareDesktop } from './testing/test-desktop.js';

const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
const UNPACKED =
  {
    darwin: `mac${arch}/Shopdesk.app/Contents/MacOS/Shopdesk`,
    win32: `win${arch}-unpacked/Shopdesk.exe`,
  }[process.platform] ?? `linux${arch}-unpacked/shopdesk-desktop`;

const program = resolve(process.argv[2] ?? projectFile('dist', UNPACKED));
if (!existsSync(program)) fail(`There is no ${program}. Run \`npm run dist\` first.`);

await installIfNeeded();
const { lack, prefix, env } = prepareDesktop();
if (lack) fail(lack);

process.exitCode = await run(
  [...prefix, ...packageCommand('vitest', 'run', '--project=packaged-app')],
  { env: { ...env, SHOPDESK_TEST_APP: realpathSync(program) } },
);
