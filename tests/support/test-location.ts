import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const serverUrl = process.env.TEST_DATABASE_SERVER;

export const isPostgres = !!serverUrl;

/** An empty data folder and, in the PostgreSQL suite, an empty schema, gone after the test. */
export async function newLocation() {
  const dataDir = await mkdtemp(join(tmpdir(), 'shopdesk-test-'));
  onTestFinished(() => rm(dataDir, { recursive: true, force: true }));
  if (!serverUrl) return { dataDir, databaseUrl: undefined };

  const url = new URL(await (workerDatabase ??= openWorkerDatabase()));
  const schema = `shop_${randomUUID().replaceAll('-', '')}`;
  await run(url.href, `create schema ${schema}`);
  onTestFinished(() => run(url.href, `drop schema ${schema} cascade`));
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { dataDir, databaseUrl: url.href };
}

let workerDatabase: Promise<string> | undefined;

/** Databases are slow to make, but locks and notifications span one, so each worker has its own. */
async function openWorkerDatabase() {
  const name = `shopdesk_test_${process.env.VITEST_POOL_ID}`;
  const { rowCount } = await run(serverUrl, `select from pg_database where datname = '${name}'`);
  if (rowCount === 0) await run(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

async function run(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await client.query(statement);
  } finally {
    await client.end();
  }
}
