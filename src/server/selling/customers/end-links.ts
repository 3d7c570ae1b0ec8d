import type { Transaction } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';

/** Whoever was given a link to these orders can no longer open them. */
export async function endLinks(tx: Transaction, orderIds: string[]): Promise<void> {
  for (const table of ['order_links', 'pay_links'] as const) {
    await tx
      .deleteFrom(table)
      .where(isAmong(tx, 'order_id', orderIds))
      .execute();
  }
}
