import * as z from 'zod/mini';
import { t } from '@shared/words/say';
import { resetCart } from '@renderer/entities/cart/cart';
import { keptOrders } from '@renderer/entities/order/links/kept-orders';
import { http } from '@renderer/lib/http/http';
import { session, setUser } from '@renderer/lib/identity/session';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { soundItems } from '@renderer/lib/state/stored-shapes';
import { toast } from '@renderer/lib/state/toast';

const TIME_LIMIT = { timeout: 3000 };
const RETRY_MS = 3000;

/** The digests of tokens that the server has yet to end. A digest signs nobody in. */
const sessionsToEnd = createSavedStore('sessionsToEnd', soundItems(z.string()), []);

/** Signs out on this device at once, and on the server as soon as it can be reached. */
export async function signOut(): Promise<void> {
  const token = session.get().user?.token;
  resetCart();
  keptOrders.set([]);
  await setUser(null);
  if (token) sessionsToEnd.set([...sessionsToEnd.get(), await digestOf(token)]);
  await endLeftSessions();
  toast.success(t('You logged out successfully!'));
}

/** Tries once, and after a failure goes on trying in the background. */
export async function endLeftSessions(): Promise<void> {
  try {
    for (const tokenDigest of sessionsToEnd.get()) {
      await http.post('/api/users/end-session', { tokenDigest }, TIME_LIMIT);
      sessionsToEnd.set(sessionsToEnd.get().filter((other) => other !== tokenDigest));
    }
  } catch {
    setTimeout(() => void endLeftSessions(), RETRY_MS);
  }
}

async function digestOf(token: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(token));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
