import { sql } from 'kysely';
import type { CustomerFields } from '@shared/api/people/customers';
import { msg } from '@shared/words/phrase';
import { withAddresses } from '@server/people/customers/address-book';
import {
  addressesOf,
  changeCustomer,
  fieldsOf,
  lockCustomer,
  mergedIdsOf,
} from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import type { Transaction } from '@server/platform/db/database';
import { unindexed } from '@server/platform/db/query/paging';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';

interface Merge {
  keptId: string;
  goneId: string;
  /**
   * Whether their account may see the orders and addresses of the other record. Set it only if the
   * account has proved the address, or if staff vouch for it.
   */
  sharesWithAccount: boolean;
}

/** What the one record will hold. Where both have a field, the one that stays wins. */
export function mergedFields(
  kept: CustomerRow,
  gone: CustomerRow,
  sharesWithAccount: boolean,
): CustomerFields {
  const [ours, theirs] = [fieldsOf(kept), fieldsOf(gone)];
  // An account reads its record's address book.
  const holder = [kept, gone].find((row) => row.user_id !== null);
  return {
    name: ours.name,
    email: ours.email || theirs.email,
    phone: ours.phone || theirs.phone,
    company: ours.company || theirs.company,
    taxNumber: ours.taxNumber || theirs.taxNumber,
    notes: [...new Set([ours.notes, theirs.notes])].join('\n\n').trim(),
    isTaxExempt: ours.isTaxExempt || theirs.isTaxExempt,
    addresses:
      holder && !sharesWithAccount
        ? addressesOf(holder)
        : withAddresses(ours.addresses, theirs.addresses),
  };
}

/** Makes one record of two, of which at most one has an account. Orders keep their own names. */
export async function mergeCustomers(tx: Transaction, merge: Merge): Promise<CustomerRow> {
  const { keptId, goneId, sharesWithAccount } = merge;
  const [kept, gone] = await lockBoth(tx, keptId, goneId);
  if (kept.user_id && gone.user_id) throw new Error('Both customers have an account.');
  const user_id = kept.user_id ?? gone.user_id;

  for (const table of ['orders', 'quotes', 'activity'] as const) {
    await tx
      .updateTable(table)
      .set({ customer_id: keptId })
      .where('customer_id', '=', goneId)
      .execute();
  }
  if (user_id && sharesWithAccount) {
    await tx
      .updateTable('orders')
      .set({ user_id })
      .where('customer_id', '=', keptId)
      .where(unindexed(sql`user_id is null`))
      .execute();
  }

  await tx.deleteFrom('customers').where('id', '=', goneId).execute();
  const own = {
    user_id,
    last_address: kept.last_address ?? gone.last_address,
    merged_ids: JSON.stringify([...mergedIdsOf(kept), goneId, ...mergedIdsOf(gone)]),
    created_at: Math.min(kept.created_at, gone.created_at),
    is_sample: toFlag(kept.is_sample === 1 && gone.is_sample === 1),
  };
  await tx.updateTable('customers').set(own).where('id', '=', keptId).execute();
  await tx.announce('orders');
  return changeCustomer(tx, { ...kept, ...own }, mergedFields(kept, gone, sharesWithAccount));
}

/** In the order of their ids, so that two merges cannot wait for each other. */
export async function lockBoth(
  tx: Transaction,
  oneId: string,
  otherId: string,
): Promise<[CustomerRow, CustomerRow]> {
  if (oneId === otherId) {
    throw new Refusal('invalid_input', msg('A customer cannot be merged with themselves'));
  }
  if (otherId < oneId) await lockCustomer(tx, otherId);
  return [await lockCustomer(tx, oneId), await lockCustomer(tx, otherId)];
}
