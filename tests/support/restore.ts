import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { discardScratch } from '@server/backups/files/scratch';
import { replaceShop } from '@server/backups/restoring/replace-shop';
import { stageBackup } from '@server/backups/restoring/stage-backup';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** A closed SQLite connection holds its file until its statements are collected, or its process ends. */
export async function letGoOfClosedFiles(): Promise<void> {
  await nextTurn();
  collectGarbage();
  await nextTurn();
}

/** The steps of `shopdesk restore`, without the cost of a process. Gives where the old shop is kept. */
export async function restore(location, backup: string) {
  const staged = await stageBackup(location.dataDir, backup);
  try {
    if (staged.faultCount > 0) throw new Error(staged.faults.join('\n'));
    await letGoOfClosedFiles();
    return await replaceShop(location, staged.file);
  } finally {
    await discardScratch(staged.file);
  }
}
