// Runs a command with a display, a throw-away keyring and ELECTRON_EXEC_PATH, as `npm test` does.
import { fail, run } from './project/run.js';
import { prepareDesktop } from './testing/test-desktop.js';

const command = process.argv.slice(2);
if (command.length === 0) fail('Usage: node scripts/with-desktop.js COMMAND...');

const { lack, prefix, env } = prepareDesktop();
if (lack) fail(lack);

// On Windows, npm and npx are batch files, which only a shell can start.
const shell = process.platform === 'win32';
process.exitCode = await run([...prefix, ...command], { env, shell, cwd: process.cwd() });
