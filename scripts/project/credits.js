import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { PDF_FONTS } from './pdf-files.js';
import { projectFile } from './root.js';

const RULE = '='.repeat(80);
const BUILDS = ['server', 'main', 'renderer'];

const read = (...path) => readFileSync(projectFile(...path), 'utf8').trim();

/** Writes out/credits.txt: the licence of all that an installer or the npm package holds. */
export function writeCredits() {
  const libraries = [
    ...BUILDS.flatMap(takeBundledLibraries),
    ...installedLibraries(),
    ...PDF_FONTS.map(fontPackage),
  ];
  const byTitle = new Map(libraries.map((library) => [titleOf(library), textOf(library)]));
  const sections = [
    ['Shopdesk', read('LICENSE')],
    ['The work of others', read('CREDITS.md')],
    ['The demo shop', read('resources/demo/CREDITS.md')],
    ['The libraries inside wasm-vips', read('node_modules/wasm-vips/THIRD-PARTY-NOTICES.md')],
    ['Their versions', read('node_modules/wasm-vips/versions.json')],
    ...[...byTitle].sort(([a], [b]) => a.localeCompare(b, 'en')),
    ['GNU Lesser General Public License', read('resources/licences/LGPL-3.0.txt')],
    [
      'GNU General Public License, which the Lesser one amends',
      read('resources/licences/GPL-3.0.txt'),
    ],
  ];
  const parts = sections.map(([title, text]) => `${RULE}\n${title}\n${RULE}\n\n${text}\n`);
  writeFileSync(projectFile('out/credits.txt'), parts.join('\n'));
}

/** Vite's list is removed once read, so that it is neither shipped nor served. */
function takeBundledLibraries(build) {
  const libraries = JSON.parse(read('out', build, '.vite/licences.json'));
  rmSync(projectFile('out', build, '.vite'), { recursive: true });
  return libraries;
}

function installedLibraries() {
  return Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(([folder, { dev }]) => folder && !dev && existsSync(projectFile(folder)))
    .map(([folder, { version, license }]) => ({
      name: folder.split('node_modules/').at(-1),
      version,
      identifier: license,
    }));
}

function fontPackage(name) {
  const { version, license } = JSON.parse(read('node_modules', name, 'package.json'));
  return { name, version, identifier: license };
}

function titleOf({ name, version, identifier }) {
  return `${name} ${version}${identifier ? ` (${identifier})` : ''}`;
}

/** Vite knows only a licence file's usual names. Some packages have the text in their README. */
function textOf({ name, text }) {
  const folder = `node_modules/${name}`;
  return (
    text ??
    readFirst(folder, /licen[cs]e/i) ??
    readFirst(folder, /^readme/i)
      ?.split(/^#* *licen[cs]e\s*$/im)[1]
      ?.trim() ??
    'Its package names this licence, and holds no text of it.'
  );
}

function readFirst(folder, pattern) {
  if (!existsSync(projectFile(folder))) return undefined;
  const file = readdirSync(projectFile(folder)).find((name) => pattern.test(name));
  return file && read(folder, file);
}
