import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf } from '@shared/message-of';
import type { Announcement } from './announcements';
import type { Database, LockName, Transaction } from './database';
import { insertAllOn } from './insert-all';
import { announceOnPostgres, listenOnPostgres } from './postgres-announcements';
import type { Tables } from './tables';

const DEADLOCK = '40P01';
const DEADLOCK_TRIES = 5;

export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new Error('The database address must start with postgres:// or postgresql://.');
  }
  const pool = createPool(url);
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new Error(`Cannot connect to PostgreSQL: ${messageOf(error)}`, { cause: error });
  }

  const read = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    dialect: 'postgres',
    read,
    async write(work) {
      for (let tries = 1; ; tries += 1) {
        try {
          return await read.transaction().execute((trx) => work(toTransaction(trx)));
        } catch (error) {
          const isDeadlock = error instanceof pg.DatabaseError && error.code === DEADLOCK;
          if (!isDeadlock || tries === DEADLOCK_TRIES) throw error;
        }
      }
    },
    listen: (listener) => listenOnPostgres(url, listener),
    close: () => pool.end(),
  };
}

function createPool(connectionString: string): pg.Pool {
  // Every stored integer is within JavaScript's exact range, and so is every sum that we ask for.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 30_000 });
  // Unheard, a lost connection would end the process. The query that meets it reports it, and the
  // pool opens another.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return pool;
}

function toTransaction(trx: Kysely<Tables>): Transaction {
  return Object.assign(trx, {
    async lock(name: LockName, mode?: 'shared') {
      const take = sql.raw(mode ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
      await sql`select ${take}(hashtext(${`shopdesk.${name}`}))`.execute(trx);
    },
    announce: (topic: Announcement) => announceOnPostgres(trx, topic),
    insertAll: insertAllOn(trx, (position) => `$${position}`),
  });
}
