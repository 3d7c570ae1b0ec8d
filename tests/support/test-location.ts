import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const serverUrl = process.env.TEST_DATABASE_SERVER;

export const isPostgres = !!serverUrl;

/** An empty data folder and, in the PostgreSQL suite, an empty database, gone after the test. */
export async function newLocation() {
  const dataDir = await mkdtemp(join(tmpdir(), 'shopdesk-test-'));
  onTestFinished(() => rm(dataDir, { recursive: true, force: true }));
  if (!serverUrl) return { dataDir, databaseUrl: undefined };

  const name = `shopdesk_test_${randomUUID().replaceAll('-', '')}`;
  await runOnServer(`create database ${name}`);
  onTestFinished(() => runOnServer(`drop database ${name} with (force)`));
  const url = new URL(serverUrl);
  url.pathname = name;
  return { dataDir, databaseUrl: url.href };
}

async function runOnServer(statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement);
  await client.end();
}
