import type { Transaction } from '@server/platform/db/database';
import { THE_SHOP } from '@server/platform/requests/author';
import { eraseTraces, noteErased } from '@server/selling/customers/privacy/erase-traces';
import { lockTraces, tracesOf } from '@server/selling/customers/privacy/traces';
import { forEachMissing, witnessOver, type Witness } from '../witness';

/** Erases again whoever was erased after the backup was made. Gives how many they are. */
export async function carryOverErasures(
  tx: Transaction,
  witness: Witness,
  at: number,
): Promise<number> {
  const shops = { from: witness, in: witnessOver(tx) };
  const stamp = { author: THE_SHOP, at };
  let count = 0;
  async function erase(customers: { id: string }[]): Promise<void> {
    for (const { id } of customers) {
      const traces = await lockTraces(tx, id);
      // In the backup they may still work here, and be its only admin.
      const isStaff = traces.account && traces.account.role !== 'customer';
      await eraseTraces(tx, isStaff ? { ...traces, account: undefined } : traces, stamp);
      count += 1;
    }
  }

  await forEachMissing(shops, ['erased_customers', 'id'], async (ids) => {
    await erase(await tx.selectFrom('customers').select('id').where('id', 'in', ids).execute());
    // Kept also for those whom this backup lacks: the next restore may bring them back.
    await noteErased(tx, 'erased_customers', ids);
  });
  await forEachMissing(shops, ['erased_orders', 'id'], async (ids) => {
    const orders = tx.selectFrom('orders').where('id', 'in', ids);
    // The backup of an earlier version has just been given its records, under ids of their own.
    await erase(
      await tx
        .selectFrom('customers')
        .select('id')
        .where('id', 'in', orders.select('customer_id'))
        .where('is_indexed', '=', 0)
        .where('user_id', 'is', null)
        .execute(),
    );
    await eraseTraces(tx, tracesOf(await orders.selectAll().execute()), stamp);
    await noteErased(tx, 'erased_orders', ids);
  });
  return count;
}
