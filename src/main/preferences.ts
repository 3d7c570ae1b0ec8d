import Store from 'electron-store';
import { z } from 'zod';
import type { Log } from './log-file';
import { placementSchema } from './window/placement';

// A value that was damaged on disk counts as missing, and the others stay.
const savedSchema = z.object({
  port: z.int().min(1).max(65535).optional().catch(undefined),
  window: placementSchema.optional().catch(undefined),
  encryptedUser: z.base64().optional().catch(undefined),
});
type Saved = z.infer<typeof savedSchema>;

/** What the desktop app remembers between runs. Nothing in it is worth failing for. */
export interface Preferences {
  get<Key extends keyof Saved>(key: Key): Saved[Key];
  /** Setting `undefined` forgets the value. */
  set<Key extends keyof Saved>(key: Key, value: Saved[Key]): void;
}

export function openPreferences(folder: string, log: Log): Preferences {
  const openStore = () =>
    new Store({ cwd: folder, name: 'desktop', clearInvalidConfig: true, configFileMode: 0o600 });

  let saved: Saved = {};
  try {
    saved = savedSchema.parse(openStore().store);
  } catch (error) {
    log.warn(`The preferences could not be read: ${String(error)}`);
  }

  return {
    get: (key) => saved[key],
    set(key, value) {
      saved[key] = value;
      try {
        openStore().store = saved;
      } catch (error) {
        log.warn(`The preferences could not be saved: ${String(error)}`);
      }
    },
  };
}
