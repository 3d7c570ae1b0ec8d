import { sql } from 'kysely';
import type { MergePlan, MergeRequest } from '@shared/api/people/customers';
import { toMajor, toMinor } from '@shared/money/money';
import { msg } from '@shared/words/phrase';
import type { CustomerRow } from '@server/people/customers/tables';
import { deleteAccount, getUserRow } from '@server/people/users/accounts';
import type { UserRow } from '@server/people/users/tables';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { countRows, unindexed } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile, markOf, readSeen } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { logActivity } from '@server/store/activity/activity-log';
import { readSettings } from '@server/store/settings/stored-settings';
import { viewCustomer } from './customer-view';
import { lockBoth, mergeCustomers, mergedFields } from './merge-customers';

/** An admin says that two records are one person. Of two accounts, the one of `id` stays. */
export function mergeByHand(
  shop: Context,
  id: string,
  request: MergeRequest,
  author: Author,
): Promise<MergePlan> {
  const { otherId, sharesWithAccount } = request;
  return shop.db.write(async (tx) => {
    await tx.lock('accounts');
    const [kept, gone] = await lockBoth(tx, id, otherId);
    const closed = kept.user_id && gone.user_id ? await getUserRow(tx, gone.user_id) : null;
    if (closed && closed.role !== 'customer') {
      throw new Refusal(
        'move_not_allowed',
        msg(
          'Merging would delete the account of {name}, who works here. Merge the other way round.',
          { name: closed.name },
        ),
      );
    }
    const plan = await planMerge(tx, kept, gone, closed, sharesWithAccount);
    if (request.dryRun) return plan;
    if (!readSeen(request.seen)(plan.seen)) throw changedMeanwhile(msg('one of these customers'));

    if (closed) {
      if (sharesWithAccount) await moveReviews(tx, closed.id, kept.user_id);
      await deleteAccount(tx, closed.id);
    }
    const merged = await mergeCustomers(tx, { keptId: id, goneId: otherId, sharesWithAccount });
    const summary = msg('Merged the customer {gone} into {kept}', {
      gone: gone.name,
      kept: kept.name,
    });
    const stamp = { author, at: shop.now() };
    await logActivity(tx, { area: 'customers', summary, customerId: id }, stamp);
    return { ...plan, customer: await viewCustomer(tx, merged) };
  });
}

async function planMerge(
  db: Reader,
  kept: CustomerRow,
  gone: CustomerRow,
  closed: UserRow | null,
  sharesWithAccount: boolean,
): Promise<MergePlan> {
  const [ours, theirs] = [await viewCustomer(db, kept), await viewCustomer(db, gone)];
  const account = ours.account ?? theirs.account;
  const { currency } = await readSettings(db);
  const sum = (figure: 'totalSpent' | 'balance'): number =>
    toMajor(toMinor(ours[figure], currency) + toMinor(theirs[figure], currency), currency);
  const customer = {
    ...ours,
    ...mergedFields(kept, gone, sharesWithAccount),
    account,
    lastAddress: ours.lastAddress ?? theirs.lastAddress,
    orderCount: ours.orderCount + theirs.orderCount,
    lastOrderAt:
      [ours, theirs]
        .flatMap((one) => one.lastOrderAt ?? [])
        .sort()
        .at(-1) ?? null,
    totalSpent: sum('totalSpent'),
    balance: sum('balance'),
  };

  const unseen = db
    .selectFrom('orders')
    .where('customer_id', 'in', [kept.id, gone.id])
    .where(unindexed(sql`user_id is null or user_id = ${closed?.id ?? ''}`));
  const unseenOrders = account ? await countRows(unseen) : 0;
  const addressesIf = (isShared: boolean): number =>
    mergedFields(kept, gone, isShared).addresses.length;
  return {
    customer,
    closedAccount: closed?.email ?? null,
    unseenOrders,
    unseenAddresses: addressesIf(true) - addressesIf(false),
    seen: markOf(customer, closed?.id, unseenOrders),
  };
}

/** An account has one review of a product, so its own stays where both wrote one. */
async function moveReviews(tx: Transaction, fromId: string, toId: string | null): Promise<void> {
  const reviewed = tx.selectFrom('reviews').select('family_id').where('user_id', '=', toId);
  await tx
    .updateTable('reviews')
    .set({ user_id: toId })
    .where('user_id', '=', fromId)
    .where('family_id', 'not in', reviewed)
    .execute();
}
