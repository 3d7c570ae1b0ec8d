import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DEFAULT_PORT = 4780;

/** The desktop app's folder, by the rule that Electron follows for an app's data. */
export function defaultDataDir(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  switch (process.platform) {
    case 'win32':
      return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Shopdesk');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Shopdesk');
    default:
      return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Shopdesk');
  }
}

/** A file that comes with the program. Source and bundles lie at different depths below it. */
export function programFile(...path: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json'))) {
    if (folder === dirname(folder)) throw new Error('The program folder has no package.json.');
    folder = dirname(folder);
  }
  return join(folder, ...path);
}
