import type { WaitingWork } from '@shared/api/operations/reports';
import { countProducts } from '@server/catalogue/listing/product-filter';
import type { Reader } from '@server/platform/db/database';
import { countOverdue } from '@server/sales/invoices/listing/list-invoices';
import { countOpenRequests } from '@server/sales/changes/returns/request-rows';
import { countOrders } from '@server/sales/orders/lists/count-orders';
import { countRows } from '@server/platform/db/query/paging';
import { IS_OVERPAID } from '@server/sales/orders/lists/narrowing';
import { waitingAtCounter } from '@server/selling/counter/waiting-orders';

/** Every open workspace asks after every change, so it reads only tallies and small indexes. */
export async function countWaitingWork(db: Reader, now: number): Promise<WaitingWork> {
  const { toPack } = await countOrders(db, {});
  const toPayBack = await countRows(db.selectFrom('orders').where(IS_OVERPAID));
  const atCounter = await countRows(waitingAtCounter(db));
  const lowStock = await countProducts(db, { status: 'published', stock: 'low' });
  const returnRequests = (await countOpenRequests(db)) || undefined;
  return {
    toPack,
    toPayBack,
    atCounter,
    lowStock,
    returnRequests,
    overdue: await countOverdue(db, now),
  };
}
