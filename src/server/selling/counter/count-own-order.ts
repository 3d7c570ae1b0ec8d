import type { Transaction } from '@server/platform/db/database';

/** Counts the orders that staff enter themselves, so that they raise no new-order alert. */
export async function countOwnOrder(tx: Transaction): Promise<void> {
  await tx
    .updateTable('counters')
    .set((eb) => ({ value: eb('value', '+', 1) }))
    .where('name', '=', 'counter_sales')
    .execute();
}
