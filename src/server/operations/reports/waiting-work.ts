import type { WaitingWork } from '@shared/api/operations/reports';
import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import { countProducts } from '@server/catalogue/listing/product-filter';
import type { Reader } from '@server/platform/db/database';
import { tallied, TOTAL_COUNT } from '@server/platform/db/derived/tallies/read-tally';
import { countOrders } from '@server/sales/orders/lists/count-orders';
import { ORDER_TALLY } from '@server/sales/orders/lists/order-tally';

/** Every open workspace asks after every change, so it reads tallies and not rows. */
export async function countWaitingWork(db: Reader): Promise<WaitingWork> {
  const { toPack } = await countOrders(db, {});
  const { count: atCounter } = await db
    .selectFrom(tallied(ORDER_TALLY))
    .select(TOTAL_COUNT)
    .where('channel', '=', 'kiosk')
    .where('fulfilment_status', 'in', IN_SHOP_STATUSES)
    .executeTakeFirstOrThrow();
  const lowStock = await countProducts(db, { status: 'published', stock: 'low' });
  return { toPack, atCounter, lowStock };
}
