// A guest has no session, so knowing an Idempotency-Key is all that shows a repeat to be theirs.

import { createHmac } from 'node:crypto';
import { RANDOM_KEY, type GuestAttempt } from '@shared/api/selling/guest-orders';
import { emailKey } from '@shared/text/email-key';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { digestOf } from '@server/platform/requests/tokens';

/** The key as it is stored. One that could be guessed counts only on the network that it came from. */
export function storedKeyOf(
  { email, key }: GuestAttempt,
  network: string,
): Pick<Repeatable, 'caller' | 'key'> {
  const scope = [emailKey(email), RANDOM_KEY.test(key) ? '' : network];
  // eslint-disable-next-line words/no-bare-text -- A key, which nobody reads.
  return { caller: `guest ${digestOf(JSON.stringify(scope))}`, key: digestOf(key) };
}

/**
 * The token of an order's first link. The stored answer holds only the seed, and the key is stored
 * only as a digest: a repeat gets the same token, which a copy of the database does not give.
 */
export const tokenFrom = (seed: string, key = ''): string =>
  createHmac('sha256', seed).update(key).digest('base64url');
