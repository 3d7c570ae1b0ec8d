import { z } from 'zod';
import { savedBoardSchema } from './devices/board-mode';
import type { Log } from './log-file';
import { openSavedFile, type SavedFile } from './saved-file';
import { pairedStoreSchema } from './store/pair-store';
import { placementSchema } from './window/placement';

// A value that was damaged on disk counts as missing, and the others stay.
const schema = z.object({
  port: z.int().min(1).max(65535).optional().catch(undefined),
  window: placementSchema.optional().catch(undefined),
  encryptedUser: z.base64().optional().catch(undefined),
  store: pairedStoreSchema.optional().catch(undefined),
  board: savedBoardSchema.optional().catch(undefined),
});

/** What the desktop app remembers between runs. Nothing in it is worth failing for. */
export type Preferences = SavedFile<z.infer<typeof schema>>;

export function openPreferences(folder: string, log: Log): Preferences {
  return openSavedFile({ folder, name: 'desktop', schema }, log);
}
