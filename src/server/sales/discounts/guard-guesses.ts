import type { FastifyRequest } from 'fastify';
import { callerAddressOf } from '@server/platform/access/caller-address';
import { signInRequired, type Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import { readSettings } from '@server/store/settings/stored-settings';
import { allowancesOf, countAttempt, ensureAttemptsLeft } from '@server/store/throttles/allowances';
import { isKnownCode } from './use-discount';

const UNKNOWN_CODES = 20;

interface Guesser {
  /** Null for a guest. */
  account: Account | null;
  address: string;
}

export const guesserOf = (request: Pick<FastifyRequest, 'account' | 'ip'>): Guesser => ({
  account: request.account,
  address: callerAddressOf(request),
});

/** Stops a shopper who keeps trying codes that do not exist. Call it before the code is used. */
export async function guardGuesses(
  shop: Context,
  { account, address }: Guesser,
  code: string,
): Promise<void> {
  if (account && account.role !== 'customer') return;
  if (!account) {
    const { allowsGuests, sellsOn } = await readSettings(shop.db.read);
    if (!allowsGuests || !sellsOn.web) throw signInRequired();
  }
  /* eslint-disable words/no-bare-text -- The keys that attempts are counted under. */
  // A whole store shares an address, and an account costs nothing.
  const allowances = allowancesOf('unknownCodes', [
    account
      ? [`codes of ${account.id}`, UNKNOWN_CODES]
      : [`guests' codes from ${address}`, UNKNOWN_CODES],
    [`codes from ${address}`, UNKNOWN_CODES * 10],
  ]);
  /* eslint-enable words/no-bare-text */
  await shop.db.write(async (tx) => {
    // Without the lock, guesses sent at once would all be answered.
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, shop.now());
    if (!(await isKnownCode(tx, code))) await countAttempt(tx, allowances, shop.now());
  });
}
