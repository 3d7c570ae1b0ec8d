import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { projectFile } from './root.js';
import { fail, run } from './run.js';

// Every native module ships its binary, so no install script has work to do.
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';

export async function installIfNeeded() {
  const modules = lstatSync(projectFile('node_modules'), { throwIfNoEntry: false });
  // A link leads to another checkout's packages, which `npm ci` would delete.
  if (modules?.isSymbolicLink()) return;
  const wanted = packagesIn('package-lock.json');
  // npm writes this list last, so an install that was cut short has none.
  if (isUpToDate(wanted, packagesIn('node_modules/.package-lock.json'))) return;

  console.log('Installing packages…');
  if ((await run([INSTALL], { shell: true })) !== 0) fail('The packages could not be installed.');
}

/** Both arguments are the `packages` of a lockfile. Optional ones may be for other systems. */
export function isUpToDate(wanted, installed) {
  return Object.entries(wanted).every(([path, { version, optional, devOptional }]) =>
    path in installed
      ? installed[path].version === version
      : path === '' || optional || devOptional,
  );
}

function packagesIn(lockfile) {
  const path = projectFile(lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}
