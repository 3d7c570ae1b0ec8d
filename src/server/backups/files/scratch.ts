import { mkdtemp, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '@shared/durations';
import { shopFileIn } from '../../db/location';
import { folderFaultOf } from '../../process/folder-fault';
import type { Stop } from '../stop';

// A backup is made in a private folder beside its place, and gets its name only once it is whole.

const PREFIX = '.shopdesk-partial-';
const ABANDONED_AFTER_MS = 6 * HOUR_MS;
const FLUSH_EVERY_MS = 20;
const CHUNK_BYTES = 1 << 20;

/** Gives an empty file that only this user can read, named as a shop's in a folder of its own. */
export async function newScratchFile(folder: string): Promise<string> {
  try {
    await removeAbandoned(folder);
    const file = shopFileIn(await mkdtemp(join(folder, PREFIX)));
    await writeFile(file, '', { mode: 0o600 });
    return file;
  } catch (cause) {
    throw new Error(`Cannot write to the folder ${folder}: ${folderFaultOf(cause)}.`, { cause });
  }
}

/** What cannot be removed now, as while Windows has it open, is removed later as abandoned. */
export const discardScratch = (file: string): Promise<void> =>
  rm(dirname(file), { recursive: true, force: true }).catch(() => undefined);

export async function withScratchFile<Result>(
  folder: string,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const file = await newScratchFile(folder);
  try {
    return await work(file);
  } finally {
    await discardScratch(file);
  }
}

/** What a killed process left. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((one) => one.startsWith(PREFIX))) {
    const path = join(folder, name);
    const { mtimeMs = Date.now() } = (await stat(path).catch(() => undefined)) ?? {};
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true });
  }
}

/** After a power cut, the name holds either what it held before or the whole file. */
export async function moveIntoPlace(file: string, path: string): Promise<void> {
  await flush(file, 'r+');
  await rename(file, path);
  // Windows and some network drives cannot flush a folder.
  await flush(dirname(path), 'r').catch(() => undefined);
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Flushes a growing file little by little. All at once, it would hold up the shop's commits. */
export async function whileFlushing(file: string, writing: () => Promise<unknown>): Promise<void> {
  const handle = await open(file, 'r+');
  const written = new AbortController();
  async function keepFlushing(): Promise<void> {
    while (!written.signal.aborted) {
      await handle.datasync();
      await sleep(FLUSH_EVERY_MS);
    }
  }
  const outcomes = await Promise.allSettled([
    writing().finally(() => written.abort()),
    keepFlushing(),
  ]);
  await handle.close();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Each chunk is good only until the next is asked for: one buffer serves a file of any size. */
export async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  const handle = await open(file);
  const buffer = Buffer.alloc(CHUNK_BYTES);
  try {
    for (;;) {
      const { bytesRead } = await handle.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await handle.close();
  }
}

/** Unlike the system's copy, it carries over no permissions, which not every drive can hold. */
export async function copyInto(file: string, source: string, stop?: Stop): Promise<void> {
  const handle = await open(file, 'w');
  try {
    await whileFlushing(file, async () => {
      for await (const chunk of chunksOf(source)) {
        stop?.throwIfAborted();
        await handle.appendFile(chunk);
      }
    });
  } finally {
    await handle.close();
  }
}
