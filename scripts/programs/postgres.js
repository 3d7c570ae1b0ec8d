import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isRoot } from '../project/run.js';
import { findOnPath } from './find-on-path.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const initdb = findOnPath(
    'initdb',
    newestFirst.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** Starts an empty cluster on loopback. `stop` deletes it, and so does the end of this process. */
export async function startPostgres(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'shopdesk-postgres-'));
  const password = randomBytes(16).toString('hex');
  const port = await freePort();
  const owner = isRoot ? accountOf('postgres') : undefined;
  const options = { ...owner, cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] };

  function stop() {
    process.off('exit', stop);
    const args = ['stop', '--pgdata=data', '--mode=immediate'];
    spawnSync(join(programs, 'pg_ctl'), args, { ...options, stdio: 'ignore' });
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', stop);

  writeFileSync(join(folder, 'password'), password, { mode: 0o600 });
  // PostgreSQL refuses to run as root.
  if (owner) {
    for (const path of [folder, join(folder, 'password')]) chownSync(path, owner.uid, owner.gid);
  }
  const account = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'];
  const cluster = ['--pgdata=data', '--encoding=UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), [...account, ...cluster], options);

  const settings = [
    "listen_addresses = '127.0.0.1'",
    `port = ${port}`,
    "unix_socket_directories = ''",
    'max_connections = 300',
    // The cluster is thrown away, so it need not outlive a crash, nor feed a replica.
    'fsync = off',
    'full_page_writes = off',
    'wal_level = minimal',
    'max_wal_senders = 0',
  ];
  writeFileSync(join(folder, 'data/postgresql.auto.conf'), settings.join('\n'));
  execFileSync(join(programs, 'pg_ctl'), ['start', '--pgdata=data', '--log=log'], options);

  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, stop };
}

function accountOf(name) {
  const idOf = (flag) => Number(execFileSync('id', [flag, name], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
