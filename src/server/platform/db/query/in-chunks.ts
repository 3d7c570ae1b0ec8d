import { letOthersIn } from '@server/platform/turns/let-others-in';

/** Few enough rows that a transaction over them holds up no shopper for long. */
export const CHUNK_SIZE = 200;

export type OnProgress = (done: number, total: number) => void;

/** Works through the items a chunk at a time, and lets other requests in between. */
export async function inChunks<Item>(
  items: Item[],
  work: (chunk: Item[]) => Promise<void>,
  { size = CHUNK_SIZE, onProgress }: { size?: number; onProgress?: OnProgress } = {},
): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    const chunk = items.slice(start, start + size);
    await work(chunk);
    onProgress?.(start + chunk.length, items.length);
    await letOthersIn();
  }
}
