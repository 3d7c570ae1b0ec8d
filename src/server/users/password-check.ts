import type { Reader, Transaction } from '../db/database';
import type { UserRow } from '../db/tables';
import { Refusal } from '../refusal';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { digestOf } from '../tokens';
import { emailKey, findUserByEmail } from './accounts';
import { matchesPassword } from './passwords';

const WINDOW_MS = 15 * 60 * 1000;

export interface PasswordAttempt {
  email: string;
  password: string;
  /** The network address that it came from. */
  address: string;
}

/** How many failures each subject is allowed. */
type Allowances = Map<string, number>;

/**
 * Checks a password, counting the failures. If it is right, runs the work in the same transaction
 * and gives its result; if it is wrong, gives null.
 */
export async function withPassword<Result>(
  shop: Shop,
  attempt: PasswordAttempt,
  work: (tx: Transaction, user: UserRow) => Promise<Result>,
): Promise<Result | null> {
  const { signInAttempts } = await readSettings(shop.db.read);
  const email = emailKey(attempt.email);
  const accountHere = digestOf(`account ${email} at ${attempt.address}`);
  // The wider limits are looser: a whole store shares an address, and a stranger's guesses should
  // not readily lock an owner out.
  const allowances: Allowances = new Map([
    [accountHere, signInAttempts],
    [digestOf(`account ${email}`), signInAttempts * 10],
    [digestOf(`address ${attempt.address}`), signInAttempts * 20],
  ]);
  await ensureAttemptsLeft(shop.db.read, allowances, shop.now());

  const hash = (await findUserByEmail(shop.db.read, email))?.password_hash ?? null;
  const matches = await matchesPassword(attempt.password, hash);

  return shop.db.write(async (tx) => {
    // Hashing takes a while. Without a second look, guesses sent at once would all be answered.
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, shop.now());
    const user = await findUserByEmail(tx, email);
    if (!matches || user?.password_hash !== hash) {
      await countFailure(tx, [...allowances.keys()], shop.now());
      return null;
    }
    await tx.deleteFrom('password_failures').where('subject', '=', accountHere).execute();
    return work(tx, user);
  });
}

async function ensureAttemptsLeft(db: Reader, allowances: Allowances, now: number): Promise<void> {
  const counts = await db
    .selectFrom('password_failures')
    .selectAll()
    .where('subject', 'in', [...allowances.keys()])
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
  const spent = counts.find(({ subject, failures }) => failures >= (allowances.get(subject) ?? 0));
  if (spent) {
    const minutes = Math.ceil((spent.expires_at - now) / 60_000);
    throw new Refusal(
      'too_many_attempts',
      `Too many wrong passwords. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`,
    );
  }
}

async function countFailure(tx: Transaction, subjects: string[], now: number): Promise<void> {
  await tx
    .deleteFrom('password_failures')
    .where('subject', 'in', subjects)
    .where('expires_at', '<=', now)
    .execute();
  await tx
    .insertInto('password_failures')
    .values(subjects.map((subject) => ({ subject, failures: 1, expires_at: now + WINDOW_MS })))
    .onConflict((conflict) =>
      conflict
        .column('subject')
        .doUpdateSet((eb) => ({ failures: eb('password_failures.failures', '+', 1) })),
    )
    .execute();
}
