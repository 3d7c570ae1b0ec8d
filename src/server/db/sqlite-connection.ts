import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { messageOf } from '@shared/message-of';

export type Connection = DatabaseSyncInstance;

const SQLITE_BUSY = 5;
const BUSY_LIMIT_MS = 30_000;

const FOLDER_FAULTS: Record<string, string> = {
  EEXIST: 'it is a file',
  ENOTDIR: 'part of its path is a file',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
};

export function connect(dataDir: string, fileName: string): Connection {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return new DatabaseSync(join(dataDir, fileName));
  } catch (error) {
    throw unusableFolder(dataDir, error);
  }
}

export function unusableFolder(dataDir: string, cause: unknown): Error {
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  const reason = FOLDER_FAULTS[code] ?? messageOf(cause);
  return new Error(`Cannot use the data folder ${dataDir}: ${reason}.`, { cause });
}

/** Whether another process holds the file. The low byte of SQLite's code names the kind. */
export function isBusy(error: unknown): boolean {
  const code = error instanceof Error && 'errcode' in error ? Number(error.errcode) : 0;
  return code % 256 === SQLITE_BUSY;
}

/** Waits for another process's write without blocking this one, as SQLite's own timeout would. */
export async function execWhenFree(connection: Connection, statement: string): Promise<void> {
  const deadline = Date.now() + BUSY_LIMIT_MS;
  for (;;) {
    try {
      connection.exec(statement);
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      await sleep(2);
    }
  }
}
