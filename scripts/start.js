// npm start: opens the desktop app, or serves the same app where no window can be opened.
import {
  ELECTRON_ARGUMENTS,
  electronEnvironment,
  findElectron,
  hasDisplay,
} from './programs/electron.js';
import { buildIfNeeded } from './project/build.js';
import { installIfNeeded } from './project/install.js';
import { fail, run } from './project/run.js';

const args = process.argv.slice(2);

await installIfNeeded();
await buildIfNeeded();
process.exitCode = await (hasDisplay() ? openDesktop() : serve('There is no display'));

async function openDesktop() {
  const electron = findElectron();
  if (!electron) return serve('Electron is missing or does not run here');
  const exitCode = await run([electron, '.', ...ELECTRON_ARGUMENTS, ...args], {
    env: electronEnvironment(electron),
  });
  if (exitCode !== 0) console.error('The desktop app failed. See Trouble in docs/desktop.md.');
  return exitCode;
}

function serve(reason) {
  if (args.includes('--kiosk')) {
    fail(`${reason}, and --kiosk needs the desktop app. docs/kiosk.md shows how to use a browser.`);
  }
  console.log(`${reason}, so Shopdesk is served to your browser instead.`);
  return run([process.execPath, 'bin/shopdesk.js', 'serve', ...args]);
}
