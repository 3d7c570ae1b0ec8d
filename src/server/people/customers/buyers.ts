import type { NewCustomer } from '@shared/api/people/customers';
import { emailKey } from '@shared/text/email-key';
import type { Reader, Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { isAmong } from '@server/platform/db/query/is-among';
import type { Flag } from '@server/platform/db/tables';
import { addCustomer, changeCustomer, lockCustomer, newCustomerRow } from './customer-rows';
import type { CustomerRow } from './tables';

// An account's record and a guest's are always two, even with one e-mail address: signing up proves
// no address, and nor does ordering as a guest. Only a merge makes them one.

interface AccountHolder {
  id: string;
  name: string;
  email: string;
  is_sample?: Flag;
}

const holdOfAccount = compiledOnce((db, userId: string) =>
  db.selectFrom('customers').selectAll().where('user_id', '=', userId).forKeyShare(),
);

const holdOfGuests = compiledOnce((db, key: string) =>
  db
    .selectFrom('customers')
    .selectAll()
    .where('email_key', '=', key)
    .where('user_id', 'is', null)
    .orderBy('id')
    .forKeyShare(),
);

export const findCustomerOfAccount = (
  db: Reader,
  userId: string,
): Promise<CustomerRow | undefined> =>
  db.selectFrom('customers').selectAll().where('user_id', '=', userId).executeTakeFirst();

/** Finds or adds an account's record, and holds it. Staff get theirs when they first buy. */
export async function customerOfAccount(
  tx: Transaction,
  { id, name, email, is_sample = 0 }: AccountHolder,
  at: number,
): Promise<CustomerRow> {
  const [known] = await holdOfAccount(tx, id);
  if (known) return known;
  const customer = newCustomerRow({ name, email }, { user_id: id, is_sample, created_at: at });
  const added = await tx
    .insertInto('customers')
    .values(customer)
    .onConflict((conflict) => conflict.column('user_id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return customerOfAccount(tx, { id, name, email, is_sample }, at);
  await tx.announce('customers');
  return customer;
}

/** By the id of their account. */
export async function findCustomerIds(
  db: Reader,
  userIds: string[],
): Promise<Map<string | null, string>> {
  const rows = await db
    .selectFrom('customers')
    .select(['id', 'user_id'])
    .where(isAmong(db, 'user_id', userIds))
    .execute();
  return new Map(rows.map((row) => [row.user_id, row.id]));
}

/** The records with this e-mail address and no account, the oldest first. They are held. */
export const guestsOfEmail = async (tx: Transaction, email: string): Promise<CustomerRow[]> =>
  email ? holdOfGuests(tx, emailKey(email)) : [];

/** Finds or adds a guest's record, and holds it. One that exists is left as it is: anyone can type its address. */
export async function customerOfGuest(
  tx: Transaction,
  guest: Pick<NewCustomer, 'name' | 'phone' | 'addresses'> & { email: string },
  at: number,
): Promise<CustomerRow> {
  const [known] = await guestsOfEmail(tx, guest.email);
  if (known) return known;
  await tx.lock('guests');
  const [addedMeanwhile] = await guestsOfEmail(tx, guest.email);
  return addedMeanwhile ?? addCustomer(tx, guest, at);
}

/** Copies an account's new name or e-mail address to its record. A field that did not change keeps what staff wrote. */
export async function followAccount(
  tx: Transaction,
  before: AccountHolder,
  after: AccountHolder,
): Promise<void> {
  const name = after.name === before.name ? undefined : after.name;
  const email = after.email === before.email ? undefined : after.email;
  if (name === undefined && email === undefined) return;
  const [held] = await holdOfAccount(tx, after.id);
  if (held) await changeCustomer(tx, await lockCustomer(tx, held.id), { name, email });
}
