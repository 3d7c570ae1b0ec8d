// npm run dev: the desktop app with hot reload. A change to main or the server restarts it.
import {
  ELECTRON_ARGUMENTS,
  electronEnvironment,
  findElectron,
  hasDisplay,
} from './programs/electron.js';
import { buildServer } from './project/build.js';
import { installIfNeeded } from './project/install.js';
import { fail, packageCommand, run } from './project/run.js';

await installIfNeeded();
if (!hasDisplay()) fail('Hot reload needs a display. `npm start` serves the shop without one.');
const electron = findElectron();
if (!electron) fail('Hot reload needs Electron. `npm start` serves the shop without it.');

await buildServer();
const args = [...process.argv.slice(2), '--', ...ELECTRON_ARGUMENTS];
process.exitCode = await run(packageCommand('electron-vite', 'dev', '--watch', ...args), {
  env: electronEnvironment(electron),
});
