import { mkdir, readdir, statfs, utimes, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { backupPath, listBackups, type BackupFile } from '@server/backups/files/backup-folder';
import { ensureRoom, makeRoom } from '@server/backups/files/disk-room';
import { rotate, surplusOf, USUALLY } from '@server/backups/files/rotation';
import { withScratchFile } from '@server/backups/files/scratch';
import { newLocation } from '../support/test-location';

const HOUR = 3_600_000;
const START = Date.UTC(2030, 0, 1);

const backupAt = (hour: number, kind = 'hourly') =>
  ({ path: '', kind, version: 1, takenAt: START + hour * HOUR }) as BackupFile;

test('a year of hourly backups thins out to a few that still reach back months', () => {
  let kept = [backupAt(-1, 'before-update')];
  const hours = 365 * 24;
  for (let hour = 0; hour <= hours; hour += 1) {
    kept.unshift(backupAt(hour));
    const surplus = surplusOf(kept, USUALLY, START + hour * HOUR);
    kept = kept.filter((backup) => !surplus.includes(backup));
  }

  const ages = kept.map(({ takenAt }) => hours - (takenAt - START) / HOUR);
  const countWithin = (from, to) => ages.filter((age) => age > from * 24 && age <= to * 24).length;
  expect(ages.slice(0, 12)).toEqual([...Array(12).keys()]);
  expect(countWithin(1, 7)).toBeGreaterThanOrEqual(5);
  expect(countWithin(30, 180)).toBeGreaterThanOrEqual(4);
  expect(kept.length).toBeLessThanOrEqual(28);
  expect(kept.at(-1)?.kind).toBe('before-update');
  expect(surplusOf(kept, USUALLY, START + 10 * hours * HOUR)).toEqual([]);
});

test('backups dated in the future displace no others', () => {
  const future = Array.from({ length: 20 }, (_, hour) => backupAt(9000 - hour));
  expect(surplusOf([...future, backupAt(1), backupAt(0)], USUALLY, START + HOUR)).toEqual([]);
});

test("rotation spares the owner's own files, and nothing goes for room that it would not make", async () => {
  const { dataDir: folder } = await newLocation();
  const now = START + 20 * HOUR;
  const paths = Array.from({ length: 14 }, (_, hour) => backupPath(folder, backupAt(hour)));
  for (const path of [...paths, join(folder, 'shopdesk-mine.sqlite')]) await writeFile(path, 'a');
  const { blocks, bsize } = await statfs(folder);

  await makeRoom(folder, blocks * bsize, now);
  await expect(ensureRoom(folder, blocks * bsize)).rejects.toThrow('is nearly full');
  expect(await listBackups(folder)).toHaveLength(14);

  await rotate(folder, USUALLY, now);
  const left = [...paths.slice(2).map((path) => basename(path)), 'shopdesk-mine.sqlite'];
  expect((await readdir(folder)).sort()).toEqual(left);
});

test('what a killed backup left is cleared away, but not what another is writing', async () => {
  const { dataDir: folder } = await newLocation();
  for (const name of ['old', 'new']) await mkdir(join(folder, `.shopdesk-partial-${name}`));
  await utimes(join(folder, '.shopdesk-partial-old'), 0, 0);
  await withScratchFile(folder, () => Promise.resolve());
  expect(await readdir(folder)).toEqual(['.shopdesk-partial-new']);
});
