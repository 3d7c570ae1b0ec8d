import type { Role } from '@shared/api/people/users';
import { emailKey } from '@shared/text/email-key';
import type { Language } from '@shared/words/languages';
import { msg, type Phrase } from '@shared/words/phrase';
import { customerOfAccount, followAccount } from '@server/people/customers/buyers';
import type { Reader, Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import { discountLimitOf, refundLimitOf, toStoredLimit } from './staff-limits';
import type { UserRow } from './tables';

export interface AccountFields {
  name: string;
  email: string;
  role: Role;
  passwordHash: string | null;
  /** In major units. */
  refundLimit?: number;
  discountLimit?: number;
  language?: Language | null;
}

export function findUserByEmail(db: Reader, email: string): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('email_key', '=', emailKey(email))
    .executeTakeFirst();
}

export function getUserRow(db: Reader, id: string): Promise<UserRow> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('user'));
}

/** Those who can sign in, and so none who is only invited. */
export async function countAdmins(db: Reader): Promise<number> {
  const { count } = await db
    .selectFrom('users')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('role', '=', 'admin')
    .where('password_hash', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}

export async function createAccount(
  tx: Transaction,
  fields: AccountFields & { isSample?: boolean },
  now: number,
): Promise<UserRow> {
  await tx.lock('accounts');
  const id = newId();
  await ensureEmailIsFree(tx, fields.email, id);
  const user = {
    ...columnsOf(fields),
    id,
    is_sample: toFlag(!!fields.isSample),
    created_at: now,
    recovery_digest: null,
  };
  await tx.insertInto('users').values(user).execute();
  if (user.role === 'customer') await customerOfAccount(tx, user, now);
  return user;
}

/** Changes the fields given. A new password ends all of the account's sessions. */
export async function changeAccount(
  tx: Transaction,
  id: string,
  changes: Partial<AccountFields>,
): Promise<UserRow> {
  await tx.lock('accounts');
  const user = await getUserRow(tx, id);
  const { name = user.name, email = user.email, role = user.role } = changes;
  const { passwordHash = user.password_hash, refundLimit = refundLimitOf(user) } = changes;
  const { language = user.language, discountLimit = discountLimitOf(user) } = changes;
  await ensureEmailIsFree(tx, email, id);
  if (role !== 'admin') {
    await ensureAnotherAdmin(
      tx,
      user,
      msg('The last admin cannot be demoted. Make another admin first.'),
    );
  }

  const columns = {
    ...columnsOf({ name, email, role, passwordHash, refundLimit, discountLimit, language }),
    recovery_digest: role === 'admin' ? user.recovery_digest : null,
  };
  await tx.updateTable('users').set(columns).where('id', '=', id).execute();
  await followAccount(tx, user, { id, name, email });
  if (passwordHash !== user.password_hash) {
    await tx.deleteFrom('sessions').where('user_id', '=', id).execute();
  }
  if (columns.email_key !== user.email_key) {
    await tx.deleteFrom('email_proofs').where('user_id', '=', id).execute();
  }
  // A code proves only that its holder read the mail of that address, before this change.
  const changesSignIn = passwordHash !== user.password_hash || columns.email_key !== user.email_key;
  // Or an invitation that a demotion had ended would work again after a promotion.
  const endsInvitation = passwordHash === null && role === 'customer';
  if (changesSignIn || endsInvitation) {
    await tx.deleteFrom('reset_codes').where('user_id', '=', id).execute();
  }
  return { ...user, ...columns };
}

/** Gives the account as it was. */
export async function deleteAccount(tx: Transaction, id: string): Promise<UserRow> {
  await tx.lock('accounts');
  const user = await getUserRow(tx, id);
  await ensureAnotherAdmin(
    tx,
    user,
    msg('The last admin cannot be deleted. Make another admin first.'),
  );
  await tx.deleteFrom('users').where('id', '=', id).execute();
  await tx.announce('customers');
  return user;
}

function columnsOf(
  fields: AccountFields,
): Omit<UserRow, 'id' | 'is_sample' | 'created_at' | 'recovery_digest'> {
  const { name, email, role, passwordHash, refundLimit = 0, language = null } = fields;
  return {
    name,
    email,
    email_key: emailKey(email),
    password_hash: passwordHash,
    role,
    refund_limit: role === 'staff' ? toStoredLimit(refundLimit) : 0,
    discount_limit: role === 'staff' ? toStoredLimit(fields.discountLimit ?? 0) : 0,
    language,
    search_text: fold(name, email),
  };
}

async function ensureEmailIsFree(tx: Transaction, email: string, forId: string): Promise<void> {
  const holder = await findUserByEmail(tx, email);
  if (holder && holder.id !== forId) {
    throw new Refusal('email_taken', msg('An account with this e-mail address already exists'));
  }
}

/** One with no password, such as a promoted sample customer, could not sign in to take over. */
async function ensureAnotherAdmin(tx: Transaction, user: UserRow, refusal: Phrase): Promise<void> {
  if (user.role !== 'admin') return;
  const successor = await tx
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('id', '!=', user.id)
    .where('password_hash', 'is not', null)
    .executeTakeFirst();
  if (!successor) throw new Refusal('last_admin', refusal);
}
