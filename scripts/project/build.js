import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { writeCredits } from './credits.js';
import { projectFile } from './root.js';
import { fail, packageCommand, run } from './run.js';

const STAMP = projectFile('out', '.built');
const SETTINGS = [
  'CREDITS.md',
  'electron.vite.config.ts',
  'package-lock.json',
  'package.json',
  'tsconfig.json',
  'vite.server.config.ts',
];

export async function buildIfNeeded() {
  if (!existsSync(STAMP) || statSync(STAMP).mtimeMs < lastChange()) await buildAll();
}

export async function buildAll() {
  console.log('Building…');
  // The start, so that a file saved during the build counts as newer.
  const startedAt = new Date();
  await buildServer();
  await build('electron-vite', '--logLevel', 'warn');
  writeCredits();
  writeFileSync(STAMP, '');
  utimesSync(STAMP, startedAt, startedAt);
}

/** Builds the command and the workers alone, which leaves `out` as a whole unfinished. */
export async function buildServer() {
  rmSync(STAMP, { force: true });
  await build('vite', '--config', 'vite.server.config.ts');
}

export async function buildBench() {
  await build('vite', '--config', 'vite.bench.config.ts');
}

async function build(tool, ...args) {
  if ((await run(packageCommand(tool, 'build', ...args))) !== 0) fail('The build failed.');
}

/** Folders count too: deleting a file changes only its folder. */
function lastChange() {
  // The manual is built into the app.
  const sources = ['src', 'docs'].flatMap((folder) =>
    readdirSync(projectFile(folder), { recursive: true }).map((path) => `${folder}/${path}`),
  );
  return Math.max(...[...SETTINGS, ...sources].map((path) => statSync(projectFile(path)).mtimeMs));
}
