import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { projectFile } from '../project/root.js';
import { isRoot } from '../project/run.js';

const DOWNLOAD_DEADLINE_MS = 5 * 60_000;
const EXECUTABLE =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ??
  'electron';

/** Chromium's sandbox does not start as root. Everybody else keeps it. */
export const ELECTRON_ARGUMENTS = isRoot ? ['--no-sandbox'] : [];

export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/**
 * The path of an Electron that runs here, if there is one: the one named in the environment, the
 * package's own, the one that `.ci/run` keeps, or else a fresh download.
 */
export function findElectron() {
  const path = namedElectron() ?? packagedElectron() ?? cachedElectron() ?? downloadElectron();
  return path && canRun(path) ? path : undefined;
}

/** The environment in which electron-vite, the tests and Electron itself use that Electron. */
export function electronEnvironment(path) {
  // Editors built on Electron leave the second variable set in their terminals.
  return { ...process.env, ELECTRON_EXEC_PATH: path, ELECTRON_RUN_AS_NODE: undefined };
}

function namedElectron() {
  const { ELECTRON_EXEC_PATH: path, ELECTRON_OVERRIDE_DIST_PATH: folder } = process.env;
  return path || (folder ? join(folder, EXECUTABLE) : undefined);
}

function packagedElectron() {
  const folder = projectFile('node_modules/electron');
  // The installer writes this file last.
  if (!existsSync(join(folder, 'path.txt'))) return undefined;
  return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
}

function cachedElectron() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const path = join(cache, 'shopdesk/electron', EXECUTABLE);
  return existsSync(path) ? path : undefined;
}

function downloadElectron() {
  console.log('Downloading Electron…');
  spawnSync(process.execPath, [projectFile('node_modules/electron/install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_DEADLINE_MS,
  });
  return packagedElectron();
}

/** The file alone is not enough: a server often lacks the libraries that it needs. */
function canRun(path) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return spawnSync(path, ['--version'], { env, stdio: 'ignore' }).status === 0;
}
