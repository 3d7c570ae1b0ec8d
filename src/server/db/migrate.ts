import { sql } from 'kysely';
import type { Database } from './database';
import { COLUMN_TYPES } from './migrations/column-types';
import { MIGRATIONS } from './migrations/in-order';

/**
 * Brings the database up to date in one transaction. Kysely's own migrator is not used because on
 * SQLite it has neither a transaction nor a lock that holds across processes.
 */
export async function migrate(db: Database): Promise<void> {
  await db.write(async (tx) => {
    await tx.lock('migrations');
    await sql`create table if not exists migrations (version integer primary key)`.execute(tx);
    const applied = await tx.selectFrom('migrations').select('version').execute();
    if (applied.length > MIGRATIONS.length) {
      throw new Error(
        'This shop was last opened by a newer version of Shopdesk. Update Shopdesk to open it; nothing was changed.',
      );
    }

    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < applied.length) continue;
      for (const statement of migration(COLUMN_TYPES[db.dialect], db.dialect)) {
        await sql.raw(statement).execute(tx);
      }
      await tx
        .insertInto('migrations')
        .values({ version: index + 1 })
        .execute();
    }
  });
}
