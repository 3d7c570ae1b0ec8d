import type { StoredSession } from '@shared/bridge';
import type { UserInfo } from '@shared/schemas/users';
import { platform } from '@renderer/platform/current';
import { createStore, useStore } from '@renderer/state/store';

export const session = createStore<StoredSession>({ user: null, isPersistent: true });

export const useUser = (): UserInfo | null => useStore(session).user;

export async function restoreSession(): Promise<void> {
  session.set(await platform.loadSession());
  platform.onSessionChange((user) => session.set({ ...session.get(), user }));
}

export function setUser(user: UserInfo | null): Promise<void> {
  session.set({ ...session.get(), user });
  return platform.saveSession(user);
}
