import { outageOf } from '../outage';
import type { Announcement } from './announcements';
import type { Database } from './database';
import { insertAllWith } from './insert-all';
import { announceOnSqlite, listenOnSqlite } from './sqlite-announcements';
import { SHOP_FILE } from './location';
import { connect, execWhenFree, isBusy, unusableFolder } from './sqlite-connection';
import { kyselyOver } from './sqlite-dialect';
import { WriteQueue } from './sqlite-write-queue';

export async function openSqlite(dataDir: string): Promise<Database> {
  const writer = connect(dataDir, SHOP_FILE);
  try {
    // A commit waits for the disk; macOS needs fullfsync for that to be true. The last three keep
    // a write of many rows from spilling to files, and from copying its index pages again and again.
    await execWhenFree(
      writer,
      `pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on;
       pragma foreign_keys = on; pragma temp_store = memory; pragma cache_size = -24000;
       pragma wal_autocheckpoint = 6000`,
    );
  } catch (error) {
    writer.close();
    throw unusableFolder(dataDir, error);
  }
  const reader = connect(dataDir, SHOP_FILE);
  reader.exec('pragma busy_timeout = 5000; pragma query_only = on; pragma cache_size = -4000');

  const queue = new WriteQueue(writer);
  const [read, write] = [kyselyOver(reader, 'reader'), kyselyOver(writer, 'writer')];
  const tx = Object.assign(write, {
    lock: () => Promise.resolve(),
    async announce(topic: Announcement) {
      if (queue.isFirstInGroup(topic)) await announceOnSqlite(write, topic);
    },
    insertAll: insertAllWith(() => '?')(write),
  });
  return {
    dialect: 'sqlite',
    read,
    listen: (listener) => listenOnSqlite(read, listener),
    write: (work) => queue.add(() => work(tx)),
    async close() {
      await queue.idle();
      // The driver holds the file for as long as any of their statements is kept.
      await Promise.all([read.destroy(), write.destroy()]);
      reader.close();
      // Folds the log back in, so that after a clean stop the one file is the whole shop.
      try {
        writer.exec('pragma wal_checkpoint(truncate)');
      } catch (error) {
        // On a full disk the log stays, and the next start reads it.
        if (!outageOf(error)) throw error;
      } finally {
        writer.close();
      }
    },
  };
}

/**
 * Keeps a second server, or a restore, off the folder, and gives the function that lets go. The lock is the
 * system's, held through SQLite, so it ends with the process however that ends.
 */
export function claimFolder(dataDir: string): () => void {
  const lock = connect(dataDir, 'server.lock');
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw unusableFolder(dataDir, error);
    throw new Error(`Another Shopdesk server is already running on ${dataDir}. Stop it first.`, {
      cause: error,
    });
  }
  return () => lock.close();
}
