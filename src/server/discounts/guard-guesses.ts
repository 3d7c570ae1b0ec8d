import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import { allowancesOf, countAttempt, ensureAttemptsLeft } from '../users/allowances';
import type { Account } from '../users/sessions';

const UNKNOWN_CODES = 20;

/** Runs work that looks a code up, and stops a customer who keeps trying codes that do not exist. */
export async function guardGuesses<Result>(
  shop: Shop,
  { account, address }: { account: Account; address: string },
  work: () => Promise<Result>,
): Promise<Result> {
  if (account.role !== 'customer') return work();
  // A whole store shares an address, and an account costs nothing.
  const allowances = allowancesOf('unknown codes', [
    [`codes of ${account.id}`, UNKNOWN_CODES],
    [`codes from ${address}`, UNKNOWN_CODES * 10],
  ]);
  await ensureAttemptsLeft(shop.db.read, allowances, shop.now());
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal && error.code === 'discount_unknown') {
      await shop.db.write((tx) => countAttempt(tx, allowances, shop.now()));
    }
    throw error;
  }
}
