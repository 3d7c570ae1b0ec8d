import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { dropSuspicion } from '../../db/inspect-sqlite';
import { claimShop } from '../../db/open-database';
import { SHOP_FILE, shopFileIn, type DatabaseLocation } from '../../db/location';
import { isBusy } from '../../db/sqlite-connection';
import { UnfitDatabase } from '../../db/unfit-database';
import { timeInName } from '../files/backup-folder';
import { moveIntoPlace } from '../files/scratch';
import { takeBackup } from '../take-backup';

/**
 * Puts a staged backup in the shop's place. What was there is kept as a backup or, if it is unfit
 * for that, set aside as it is. Gives where, or null if there was no shop.
 */
export async function replaceShop(
  location: DatabaseLocation,
  stagedFile: string,
): Promise<string | null> {
  const { dataDir, databaseUrl } = location;
  const letGo = await claimShop(location, 'to restore');
  try {
    const now = Date.now();
    const kept = await takeBackup(location, { kind: 'before-restore', now }).catch(
      (error: unknown) => {
        if (error instanceof UnfitDatabase) return 'unfit' as const;
        throw error;
      },
    );
    const asideName = `replaced-${timeInName(now)}`;

    if (databaseUrl) {
      const { copyIntoPostgres } = await import('../copying/into-postgres');
      await copyIntoPostgres(databaseUrl, stagedFile, kept === 'unfit' ? asideName : null);
      return kept === 'unfit' ? `the schema "${asideName}"` : (kept?.path ?? null);
    }
    if (kept === 'unfit') await setAside(dataDir, asideName);
    else await foldLogIn(dataDir);
    await moveIntoPlace(stagedFile, shopFileIn(dataDir));
    dropSuspicion(dataDir);
    return kept === 'unfit' ? join(dataDir, asideName) : (kept?.path ?? null);
  } finally {
    await letGo();
  }
}

/** The log goes last: cut short before that, the folder is seen as damaged and not as whole. */
async function setAside(dataDir: string, asideName: string): Promise<void> {
  await mkdir(join(dataDir, asideName), { mode: 0o700 });
  for (const name of ['', '-shm', '-journal', '-wal'].map((ending) => SHOP_FILE + ending)) {
    const path = join(dataDir, name);
    if (existsSync(path)) await rename(path, join(dataDir, asideName, name));
  }
}

/** The old log would corrupt the new file. Only the last connection can remove it. */
async function foldLogIn(dataDir: string): Promise<void> {
  const file = shopFileIn(dataDir);
  if (existsSync(file)) {
    const db = new DatabaseSync(file);
    try {
      db.exec('pragma journal_mode = delete');
    } catch (cause) {
      if (!isBusy(cause)) throw cause;
      throw new Error('Another program is using the shop, such as an import. Let it end first.', {
        cause,
      });
    } finally {
      db.close();
    }
  }
  await rm(`${file}-shm`, { force: true });
}
