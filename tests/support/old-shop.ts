import { sql } from 'kysely';
import { statementsBetween, VERSION_TABLE } from '@server/db/migrate';
import { MIGRATIONS } from '@server/db/migrations/in-order';
import { openPostgres } from '@server/db/postgres';
import { openSqlite } from '@server/db/sqlite';
import { newLocation } from './test-location';

/** Where a shop is stored as it was before a migration, with the rows that the statements add. */
export async function newShopBefore(migration, statements: string[]) {
  const location = await newLocation();
  const old = await (location.databaseUrl
    ? openPostgres(location.databaseUrl)
    : openSqlite(location.dataDir));
  await old.write(async (tx) => {
    for (const statement of [
      VERSION_TABLE,
      ...statementsBetween(0, MIGRATIONS.indexOf(migration), old.dialect),
      ...statements,
    ]) {
      await sql.raw(statement).execute(tx);
    }
  });
  await old.close();
  return location;
}
