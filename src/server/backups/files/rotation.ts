import { rm } from 'node:fs/promises';
import { BACKUP_KINDS } from '@shared/backups';
import { DAY_MS } from '@shared/durations';
import { listBackups, type BackupFile } from './backup-folder';

/** How many to keep. Only periods that have a backup count, so time alone removes none. */
export interface Keeping {
  hourly: number;
  days: number;
  weeks: number;
  months: number;
  /** Of each of the other kinds. */
  others: number;
}

export const USUALLY: Keeping = { hourly: 12, days: 7, weeks: 4, months: 6, others: 5 };
export const WHEN_SHORT_OF_ROOM: Keeping = { hourly: 2, days: 2, weeks: 2, months: 2, others: 1 };

/** Those to remove, of backups listed newest first. */
export function surplusOf(backups: BackupFile[], keeping: Keeping, now: number): BackupFile[] {
  // One dated by a wrong clock would otherwise hold its place against every real one.
  const past = backups.filter(({ takenAt }) => takenAt <= now);
  const lastOfEach = (days: number, count: number): BackupFile[] => {
    const periodOf = (backup?: BackupFile): number =>
      Math.floor((backup?.takenAt ?? NaN) / (days * DAY_MS));
    return past.filter((one, index) => periodOf(one) !== periodOf(past[index - 1])).slice(0, count);
  };
  const kept = new Set([
    ...BACKUP_KINDS.flatMap((kind) =>
      past
        .filter((backup) => backup.kind === kind)
        .slice(0, kind === 'hourly' ? keeping.hourly : keeping.others),
    ),
    ...lastOfEach(1, keeping.days),
    ...lastOfEach(7, keeping.weeks),
    ...lastOfEach(30, keeping.months),
  ]);
  return past.filter((backup) => !kept.has(backup));
}

export async function rotate(folder: string, keeping: Keeping, now: number): Promise<void> {
  for (const { path } of surplusOf(await listBackups(folder), keeping, now)) {
    await rm(path, { force: true });
  }
}
