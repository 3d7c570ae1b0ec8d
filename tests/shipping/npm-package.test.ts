import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { programFile } from '@server/platform/process/program-file';
import { UNBUNDLED } from '../../vite.server.config';
import { apiClient, bodyOf } from '../support/server/api-client';
import { CLEAN_ENV, expectDaysWork, OWNER } from './days-work';

let folder: string;
const installed = (...path: string[]) => join(folder, 'node_modules/shopdesk', ...path);
const run = (command: string) => promisify(exec)(command, { cwd: folder, env: CLEAN_ENV });

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'shopdesk-package-'));
  // With its scripts, packing could rebuild `out` under the other tests.
  await run(`npm pack --ignore-scripts "${programFile()}"`);
  const [file] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  // Of these versions npm keeps the ones that the package asks for, and has them all in its cache.
  copyFileSync(programFile('package-lock.json'), join(folder, 'package-lock.json'));
  await run(`npm install --prefer-offline --ignore-scripts --no-audit --no-fund ./${file}`);
}, 180_000);

afterAll(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));

/** Gives the set-up link. Not through npx, which would not pass on the signal that ends it. */
async function serveDemo(): Promise<URL> {
  const args = [installed('bin/shopdesk.js'), 'serve', '--demo', '--port=0', '--data=shop'];
  const server = spawn(process.execPath, args, {
    cwd: folder,
    env: CLEAN_ENV,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await exit;
  });
  for await (const line of createInterface(server.stdout)) {
    const link = /^Set up your shop at (.+)/.exec(line)?.[1];
    if (link) return new URL(link);
  }
  throw new Error('The server ended without a set-up link.');
}

test('installed from its packed file, the command serves the whole demo shop', async () => {
  expect((await run('npx --no -- shopdesk --help')).stdout).toContain('serve');
  const { version } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
  expect((await run('npx --no -- shopdesk --version')).stdout.trim()).toBe(version);

  const { origin, hash } = await serveDemo();
  const token = new URLSearchParams(hash.split('?')[1]).get('token');
  const setup = { token, shop: { name: 'Corner Shop' }, admin: OWNER };
  const owner = await bodyOf(apiClient(origin).post('/api/setup', setup));
  await expectDaysWork(origin, owner.token);
});

test('the package brings no sources, and no bundled library a second time', () => {
  const { dependencies } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
  expect(Object.keys(dependencies)).toEqual(UNBUNDLED);
  expect(readdirSync(join(folder, 'node_modules'))).not.toContain('fastify');
  expect(readdirSync(installed())).not.toContain('src');
});

test('the licences of the libraries, typefaces and pictures come with it', () => {
  const credits = readFileSync(installed('out/credits.txt'), 'utf8');
  const titles = [...credits.matchAll(/^=+\n(\S+) \d.*\n=+$/gm)].map(([, name]) => name);
  const typefaces = [
    '@fontsource-variable/inter',
    '@fontsource-variable/fraunces',
    '@fontsource/noto-sans',
    '@fontsource/noto-sans-jp',
  ];
  const oneOfEachBuild = ['fastify', 'takumi-pdf', 'electron-store', 'react'];
  expect(titles).toEqual(expect.arrayContaining([...UNBUNDLED, ...typefaces, ...oneOfEachBuild]));
  for (const text of ['SIL OPEN FONT LICENSE', 'Microsoft Corporation', 'GNU LESSER GENERAL']) {
    expect(credits).toContain(text);
  }
});
