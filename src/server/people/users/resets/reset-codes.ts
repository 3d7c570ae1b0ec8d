import { randomBytes } from 'node:crypto';
import { LIMITS } from '@shared/api/rules/limits';
import { emailKey } from '@shared/text/email-key';
import { readSpokenCode, spokenCodeOf } from '@shared/text/spoken-code';
import type { Reader, Transaction } from '@server/platform/db/database';
import { digestOf } from '@server/platform/requests/tokens';
import { findUserByEmail } from '../accounts';
import type { UserRow } from '../tables';

/** Sixty bits. */
const CODE_LENGTH = 12;

const digestOfCode = (email: string, typed: string): string =>
  digestOf(`${emailKey(email)} ${readSpokenCode(typed)}`);

/**
 * A new code for the account at this address, if there is one. It is made at the moment of sending,
 * so nothing but its digest is ever stored.
 */
export async function issueResetCode(
  tx: Transaction,
  email: string,
  now: number,
  digestFor: (user: UserRow, code: string) => string = (_user, code) => digestOfCode(email, code),
): Promise<string | null> {
  await tx.lock('accounts');
  const user = await findUserByEmail(tx, email);
  if (!user) return null;
  const code = spokenCodeOf(randomBytes(CODE_LENGTH));
  await tx
    .insertInto('reset_codes')
    .values({
      code_digest: digestFor(user, code),
      user_id: user.id,
      expires_at: now + LIMITS.resetCodeMinutes * 60_000,
    })
    .execute();
  return code;
}

/** The account at the address, if the code was sent to it and is still good. */
export function findCodeOwner(
  db: Reader,
  { email, code }: { email: string; code: string },
  now: number,
): Promise<UserRow | undefined> {
  return db
    .selectFrom('reset_codes')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .where('code_digest', '=', digestOfCode(email, code))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}
