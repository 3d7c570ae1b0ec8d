import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { messageOf } from '@shared/message-of';
import { shopFileIn } from './location';
import { faultCodeOf, unusableFolder, type Connection } from './sqlite-connection';
import { valuesOf } from './sqlite-values';
import { damaged, refuseNewer, UnfitDatabase } from './unfit-database';

const SQLITE_READONLY = 8;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** While this file is in the data folder, a start reads the whole database first. */
const suspicionIn = (dataDir: string): string => join(dataDir, 'check-at-start');

export const suspectDamage = (dataDir: string): void => writeFileSync(suspicionIn(dataDir), '');
export const dropSuspicion = (dataDir: string): void =>
  rmSync(suspicionIn(dataDir), { force: true });

/** Such a connection changes neither the file nor its log, not even as it closes. */
export const openReadOnly = (file: string): Connection =>
  new DatabaseSync(file, { readOnly: true, timeout: 5000 });

/**
 * Gives the shop's version, or zero if the folder has none. It writes nothing to the database, and
 * reads only its schema and the first page of each table. Throws an `UnfitDatabase`.
 */
export function inspectSqlite(dataDir: string): number {
  const file = shopFileIn(dataDir);
  // SQLite would delete a log whose database is gone.
  const hasLog = sizeOf(`${file}-wal`) > 0;
  if (sizeOf(file) === 0) {
    if (hasLog) throw damaged('only its log is left');
    return 0;
  }

  let db: Connection | undefined;
  try {
    db = openReadOnly(file);
    const version = versionOnSqlite(db);
    refuseNewer(version);
    const tables = tableNamesOf(db);
    if (version === 0 && tables.length > 0) throw damaged('it holds no shop');
    for (const table of tables) db.exec(`select 1 from "${table}" not indexed limit 1`);
    if (existsSync(suspicionIn(dataDir))) {
      checkPages(db, 'quick_check');
      dropSuspicion(dataDir);
    }
    return version;
  } catch (error) {
    // A first start was cut short, and only a writer can roll that back.
    if (faultCodeOf(error) === SQLITE_READONLY && existsSync(`${file}-journal`)) return 0;
    throw asUnfit(error) ?? unusableFolder(dataDir, error);
  } finally {
    db?.close();
  }
}

/** The error as an `UnfitDatabase`, if that is what it tells of. */
export function asUnfit(error: unknown): Error | undefined {
  if (error instanceof UnfitDatabase) return error;
  const isDamage = [SQLITE_CORRUPT, SQLITE_NOTADB].includes(faultCodeOf(error));
  return isDamage ? damaged(messageOf(error)) : undefined;
}

/** Reads the whole file. `integrity_check` also compares each index with its table. */
export function checkPages(db: Connection, check: 'quick_check' | 'integrity_check'): void {
  const [finding] = valuesOf<string>(db, `select * from pragma_${check} limit 1`);
  if (finding !== 'ok')
    throw damaged(String(finding?.split('\n').find((line) => !line.startsWith('*'))));
}

export function versionOnSqlite(db: Connection): number {
  if (!tableNamesOf(db).includes('migrations')) return 0;
  return valuesOf(db, 'select version from migrations').length;
}

/** Without virtual tables, whose rows are in others. */
export function tableNamesOf(db: Connection): string[] {
  const listing = `select name from sqlite_schema
    where type = 'table' and rootpage > 0 and name not glob 'sqlite_*'`;
  return valuesOf(db, listing);
}

const sizeOf = (file: string): number => (existsSync(file) ? statSync(file).size : 0);
