import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_KINDS, type BackupKind } from '@shared/backups';
import { toMoment } from '@shared/dates';
import type { DatabaseLocation } from '../../db/location';
import { MIGRATIONS } from '../../db/migrations/in-order';
import { digestOf } from '../../tokens';

/** All of this is in the file's name, so that listing opens nothing. */
export interface BackupFile {
  path: string;
  kind: BackupKind;
  takenAt: number;
  version: number;
}

const NAME = /^shopdesk-([\d-]+T\d\d)-(\d\d)-([\d.]+Z)-([a-z-]+)-v(\d+)\.sqlite$/;

/** Several PostgreSQL databases may be served from one data folder, so each has its own place. */
export function backupFolderOf({ dataDir, databaseUrl }: DatabaseLocation): string {
  if (!databaseUrl) return join(dataDir, 'backups');
  const url = URL.parse(databaseUrl);
  const database = [url?.host, url?.pathname, url?.searchParams.get('options')].join();
  return join(dataDir, 'backups', `postgres-${digestOf(database).slice(0, 8)}`);
}

/** A moment as a part of a name, which on Windows may hold no colon. */
export const timeInName = (at: number): string => toMoment(at).replaceAll(':', '-');

export function backupPath(folder: string, backup: Omit<BackupFile, 'path'>): string {
  const { takenAt, kind, version } = backup;
  return join(folder, `shopdesk-${timeInName(takenAt)}-${kind}-v${version}.sqlite`);
}

/** Newest first. Files of any other name are not ours, and are never touched. */
export async function listBackups(folder: string): Promise<BackupFile[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .flatMap((name) => {
      const [, dayAndHour, minute, second, kindName, version] = NAME.exec(name) ?? [];
      const kind = BACKUP_KINDS.find((known) => known === kindName);
      const takenAt = Date.parse([dayAndHour, minute, second].join(':'));
      if (!kind || Number.isNaN(takenAt)) return [];
      return { path: join(folder, name), kind, takenAt, version: Number(version) };
    })
    .sort((a, b) => b.takenAt - a.takenAt);
}

/** The newest that this version can restore. */
export async function findLastBackup(location: DatabaseLocation): Promise<BackupFile | undefined> {
  const backups = await listBackups(backupFolderOf(location));
  // What a restore replaced is the last choice: somebody did not want it.
  const usable = backups.filter(({ version }) => version <= MIGRATIONS.length);
  return usable.find(({ kind }) => kind !== 'before-restore') ?? usable[0];
}
