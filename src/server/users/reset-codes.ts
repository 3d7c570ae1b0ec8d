import { randomInt } from 'node:crypto';
import { LIMITS } from '@shared/limits';
import type { Reader, Transaction } from '../db/database';
import type { UserRow } from '../db/tables';
import { digestOf } from '../tokens';
import { emailKey, findUserByEmail } from './accounts';

/** Crockford's, which has no letters to confuse. Twelve of them are 60 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const group = (): string =>
  Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

function digestOfCode(email: string, typed: string): string {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return digestOf(`${emailKey(email)} ${code}`);
}

/**
 * A new code for the account at this address, if there is one. It is made at the moment of sending,
 * so nothing but its digest is ever stored.
 */
export async function issueResetCode(
  tx: Transaction,
  email: string,
  now: number,
): Promise<string | null> {
  await tx.lock('accounts');
  const user = await findUserByEmail(tx, email);
  if (!user) return null;
  const code = [group(), group(), group()].join('-');
  await tx
    .insertInto('reset_codes')
    .values({
      code_digest: digestOfCode(email, code),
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
