import type { Database } from './database';
import { migrate } from './migrate';
import { openSqlite } from './sqlite';

export interface DatabaseLocation {
  dataDir: string;
  /** A PostgreSQL address. Without one, the shop is a SQLite file in the data folder. */
  databaseUrl?: string;
}

export async function openDatabase({ dataDir, databaseUrl }: DatabaseLocation): Promise<Database> {
  const db = databaseUrl
    ? await (await import('./postgres')).openPostgres(databaseUrl)
    : await openSqlite(dataDir);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}
