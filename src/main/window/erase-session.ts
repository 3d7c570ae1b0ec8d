import type { Session } from 'electron';

/** Not `clearData`, which passes over a scheme of the app's own. */
export async function eraseSession(session: Session): Promise<void> {
  await Promise.all([session.clearStorageData(), session.clearCache()]);
}
