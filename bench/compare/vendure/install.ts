import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const VERSION = '3.7.3';
/** Version 13 of the driver needs Node 22. */
const dependencies = { '@vendure/core': VERSION, 'better-sqlite3': '12' };

/** Keeps Vendure out of the project's own dependencies. Gives the folder that holds it. */
export function installVendure(): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  // The driver is compiled for one major version of Node.
  const folder = join(cache, 'shopdesk', `vendure-${VERSION}-abi${process.versions.modules}`);
  const stamp = join(folder, 'installed');
  if (existsSync(stamp)) return folder;

  console.log(`Installing Vendure ${VERSION} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  execSync('npm install --no-audit --no-fund --loglevel=error', { cwd: folder, stdio: 'inherit' });
  writeFileSync(stamp, '');
  return folder;
}
