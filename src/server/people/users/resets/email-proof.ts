// A proof's code is stored among the reset codes, and so ends as they do: with a new password or address.

import { emailKey } from '@shared/text/email-key';
import { readSpokenCode } from '@shared/text/spoken-code';
import type { Language } from '@shared/words/languages';
import { msg } from '@shared/words/phrase';
import { getUserRow } from '@server/people/users/accounts';
import type { UserRow } from '@server/people/users/tables';
import type { Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import { digestOf } from '@server/platform/requests/tokens';
import { queueMail } from '@server/store/outbox/queue-mail';
import { readSettings } from '@server/store/settings/stored-settings';
import { allowancesOf, countAttempt, ensureAttemptsLeft } from '@server/store/throttles/allowances';
import { issueResetCode } from './reset-codes';

type Holder = Pick<UserRow, 'id' | 'email'>;

/** Notes that the account's holder reads the mail of its address. Call it under the lock of accounts. */
export type ProveEmail = (tx: Transaction, user: UserRow, at: number) => Promise<void>;

const digestOfCode = (userId: string, typed: string): string =>
  digestOf(`proof:${userId}:${readSpokenCode(typed)}`);

export async function isEmailProven(db: Reader, { id, email }: Holder): Promise<boolean> {
  const proof = await db
    .selectFrom('email_proofs')
    .select('user_id')
    .where('user_id', '=', id)
    // A restore can change an address without `changeAccount`.
    .where('email_key', '=', emailKey(email))
    .executeTakeFirst();
  return proof !== undefined;
}

export async function storeProof(tx: Transaction, { id, email_key }: UserRow): Promise<void> {
  await tx
    .insertInto('email_proofs')
    .values({ user_id: id, email_key })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ email_key }))
    .execute();
}

export async function requestProofCode(
  shop: Context,
  account: Account,
  language: Language,
  address: string,
): Promise<void> {
  const { mail, signInAttempts } = await readSettings(shop.db.read);
  if (!mail) {
    throw new Refusal('mail_not_set_up', msg('This shop sends no e-mail. Please ask its staff.'));
  }
  const allowances = allowancesOf('codeRequests', [
    [`proofs-for:${emailKey(account.email)}`, 3],
    [`codes-from:${address}`, signInAttempts * 3],
  ]);
  await shop.db.write(async (tx) => {
    const at = shop.now();
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, at);
    await countAttempt(tx, allowances, at);
    await queueMail(
      tx,
      [{ id: newId(), kind: 'email_proof', recipient: account.email, language, due_at: at }],
      at,
    );
  });
}

/** Its digest differs from a reset code's, so that it can set no password. */
export const issueProofCode = (
  tx: Transaction,
  email: string,
  now: number,
): Promise<string | null> =>
  issueResetCode(tx, email, now, (user, code) => digestOfCode(user.id, code));

/**
 * The code works only in the account's own session. A link that worked by itself would hand its
 * reader's orders to whoever had signed up with their address.
 */
export async function proveByCode(
  shop: Context,
  userId: string,
  code: string,
  prove: ProveEmail,
): Promise<void> {
  const allowances = allowancesOf('wrongCodes', [[`proof-guesses:${userId}`, 10]]);
  const isRight = await shop.db.write(async (tx) => {
    const at = shop.now();
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, at);
    const spent = await tx
      .deleteFrom('reset_codes')
      .where('code_digest', '=', digestOfCode(userId, code))
      .where('expires_at', '>', at)
      .returning('user_id')
      .executeTakeFirst();
    if (spent) await prove(tx, await getUserRow(tx, userId), at);
    else await countAttempt(tx, allowances, at);
    return spent !== undefined;
  });
  if (!isRight) {
    throw new Refusal(
      'wrong_code',
      msg('That code is wrong, used or too old. Check it, or ask for a new one.'),
    );
  }
}
