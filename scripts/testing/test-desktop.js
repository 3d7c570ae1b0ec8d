import { electronEnvironment, findElectron, hasDisplay } from '../programs/electron.js';
import { findOnPath } from '../programs/find-on-path.js';
import { projectFile } from '../project/root.js';

const VIRTUAL_DISPLAY = [
  'xvfb-run',
  '--auto-servernum',
  // By default it resets whenever its last app has gone, and drops one that is just then connecting.
  '--server-args=-screen 0 1920x1200x24 -noreset',
];
const PRIVATE_KEYRING = [
  'dbus-run-session',
  `--config-file=${projectFile('scripts/testing/private-bus.conf')}`,
  '--',
  'sh',
  projectFile('scripts/testing/with-keyring.sh'),
];

/**
 * What it takes to run Electron in tests here: `prefix` goes before the command, and `env` is its
 * environment. Where it cannot be done, the answer is `{ lack }`, which says what to get.
 */
export function prepareDesktop() {
  if (!hasDisplay() && !findOnPath('xvfb-run')) {
    return { lack: 'There is no display. Install Xvfb (Debian: apt-get install xvfb xauth).' };
  }
  const electron = findElectron();
  if (!electron) {
    return {
      lack: 'Electron is missing or does not run. Try `npx install-electron`, or set ELECTRON_EXEC_PATH.',
    };
  }
  const canMakeKeyring =
    process.platform === 'linux' &&
    ['dbus-run-session', 'dbus-send', 'gnome-keyring-daemon'].every((name) => findOnPath(name));
  return {
    prefix: [...(hasDisplay() ? [] : VIRTUAL_DISPLAY), ...(canMakeKeyring ? PRIVATE_KEYRING : [])],
    env: electronEnvironment(electron),
  };
}
