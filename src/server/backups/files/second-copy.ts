import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Stop } from '../stop';
import { ensureRoom, makeRoom } from './disk-room';
import { rotate, USUALLY } from './rotation';
import { copyInto, moveIntoPlace, withScratchFile } from './scratch';

/** Copies a backup to the second folder, unless it is there, and rotates that folder too. */
export async function copyToSecondFolder(
  { backup, folder, now }: { backup: string; folder: string; now: number },
  stop?: Stop,
): Promise<void> {
  // Made again, it would lie under an empty mount point, on the very disk that it is to outlive.
  if (!existsSync(folder)) {
    throw new Error(`${folder} is not there. Plug its drive in, or choose the folder again.`);
  }
  const path = join(folder, basename(backup));
  if (existsSync(path)) return;

  const { size } = await stat(backup);
  await withScratchFile(folder, async (file) => {
    await makeRoom(folder, size, now);
    await ensureRoom(folder, size);
    await copyInto(file, backup, stop);
    await moveIntoPlace(file, path);
  });
  await rotate(folder, USUALLY, now);
}
