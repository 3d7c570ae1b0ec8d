import { randomBytes } from 'node:crypto';
import type { Recovery } from '@shared/api/people/recovery';
import { emailKey } from '@shared/text/email-key';
import { readSpokenCode, spokenCodeOf } from '@shared/text/spoken-code';
import { msg } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { digestOf } from '@server/platform/requests/tokens';
import { logActivity } from '@server/store/activity/activity-log';
import { allowancesOf, countAttempt, ensureAttemptsLeft } from '@server/store/throttles/allowances';
import { changeAccount, findUserByEmail } from '../accounts';
import type { HashingContext } from '../passwords/hashing';
import {
  forgiveWrongPasswords,
  withPassword,
  type PasswordAttempt,
} from '../passwords/password-check';
import type { UserRow } from '../tables';

/** A hundred bits, which is past guessing even for whoever holds the digest. */
const CODE_LENGTH = 20;

const digestOfCode = (typed: string): string => digestOf(readSpokenCode(typed));

const wrongCode = (): Refusal =>
  new Refusal(
    'wrong_code',
    msg('That is not the recovery code of an admin with this e-mail address.'),
  );

/** Each admin has a code of their own, so that it ends with their role. This one replaces the last. */
export async function issueRecoveryCode(tx: Transaction, userId: string): Promise<string> {
  await tx.lock('accounts');
  const code = spokenCodeOf(randomBytes(CODE_LENGTH));
  const recovery_digest = digestOfCode(code);
  await tx.updateTable('users').set({ recovery_digest }).where('id', '=', userId).execute();
  return code;
}

/** Takes the password, or a session left open would give a way in that outlasts every change of it. */
export async function renewRecoveryCode(
  shop: HashingContext,
  attempt: PasswordAttempt,
): Promise<string> {
  const code = await withPassword(shop, attempt, async (tx, user) => {
    const entry = { area: 'users', summary: msg('Made a new recovery code') } as const;
    await logActivity(tx, entry, { author: user, at: shop.now() });
    return issueRecoveryCode(tx, user.id);
  });
  if (!code) throw new Refusal('wrong_password', msg('That is not your current password'));
  return code;
}

/** Sets the password, which ends the account's sessions, and gives the code that replaces this one. */
export async function recoverAccount(
  shop: HashingContext,
  recovery: Recovery,
  address: string,
): Promise<string> {
  // No limit spans addresses, so a stranger cannot close the owner's last way in.
  const allowances = allowancesOf('wrongCodes', [
    [`recovery-of:${emailKey(recovery.email)} from:${address}`, 5],
    [`recovery-from:${address}`, 30],
  ]);
  const isRight = await shop.db.write(async (tx) => {
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, shop.now());
    if (await findOwner(tx, recovery)) return true;
    await countAttempt(tx, allowances, shop.now());
    return false;
  });
  if (!isRight) throw wrongCode();
  const passwordHash = await shop.hashing.hash(recovery.password, address);

  return shop.db.write(async (tx) => {
    // Hashing takes a while, in which the code may have been used.
    await tx.lock('accounts');
    const user = await findOwner(tx, recovery);
    if (!user) throw wrongCode();
    await changeAccount(tx, user.id, { passwordHash });
    await forgiveWrongPasswords(tx, user.email, address);
    const entry = {
      area: 'users',
      summary: msg('Reset their password with a recovery code'),
    } as const;
    await logActivity(tx, entry, { author: user, at: shop.now() });
    return issueRecoveryCode(tx, user.id);
  });
}

async function findOwner(db: Reader, { email, code }: Recovery): Promise<UserRow | undefined> {
  const user = await findUserByEmail(db, email);
  return user?.role === 'admin' && user.recovery_digest === digestOfCode(code) ? user : undefined;
}
