import { emailKey } from '@shared/text/email-key';
import type { Transaction } from '@server/platform/db/database';
import { isLoopback } from '@server/platform/network/network-addresses';
import { readSettings } from '@server/store/settings/stored-settings';
import {
  allowancesOf,
  countAttempt,
  ensureAttemptsLeft,
  forgetAttempts,
} from '@server/store/throttles/allowances';
import { findUserByEmail } from '../accounts';
import type { UserRow } from '../tables';
import type { HashingContext } from './hashing';

export interface PasswordAttempt {
  email: string;
  password: string;
  /** The network address that it came from. */
  address: string;
}

const accountAnywhere = (email: string): string => `account:${emailKey(email)}`;
const accountAt = (email: string, address: string): string =>
  `${accountAnywhere(email)} at:${address}`;

/**
 * Checks a password, counting the failures. If it is right, runs the work in the same transaction
 * and gives its result; if it is wrong, gives null.
 */
export async function withPassword<Result>(
  shop: HashingContext,
  attempt: PasswordAttempt,
  work: (tx: Transaction, user: UserRow) => Promise<Result>,
): Promise<Result | null> {
  const { signInAttempts } = await readSettings(shop.db.read);
  const { email, address } = attempt;
  const accountHere = accountAt(email, address);
  // The wider limits are looser: a whole store shares an address, and a stranger's guesses should
  // not readily lock an owner out. At the shop's own computer they never do.
  const allowances = allowancesOf('wrongPasswords', [
    [accountHere, signInAttempts],
    [accountAnywhere(email), isLoopback(address) ? Infinity : signInAttempts * 10],
    [`address:${address}`, signInAttempts * 20],
  ]);
  await ensureAttemptsLeft(shop.db.read, allowances, shop.now());

  const checked = await findUserByEmail(shop.db.read, email);
  const matches = await shop.hashing.matches(attempt.password, checked, address);

  return shop.db.write(async (tx) => {
    // Hashing takes a while. Without a second look, guesses sent at once would all be answered.
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, shop.now());
    const user = await findUserByEmail(tx, email);
    if (!matches || !user || user.password_hash !== checked?.password_hash) {
      await countAttempt(tx, allowances, shop.now());
      return null;
    }
    await forgetAttempts(tx, [accountHere]);
    return work(tx, user);
  });
}

/** For someone who has shown in another way that the account is theirs. */
export function forgiveWrongPasswords(
  tx: Transaction,
  email: string,
  address: string,
): Promise<void> {
  return forgetAttempts(tx, [accountAt(email, address), accountAnywhere(email)]);
}
