import type { OrderAnswer } from '@shared/schemas/orders';
import { logActivity } from '../activity/activity-log';
import { nameOrders } from '../activity/wording';
import type { Author } from '../author';
import { newId } from '../db/ids';
import type { Shop } from '../shop';
import { applyMove, lockOrder } from './moves';
import { viewOrder } from './order-view';

/** Delivering twice changes nothing more, so the request is safe to repeat. */
export function deliverOrder(shop: Shop, id: string, author: Author): Promise<OrderAnswer> {
  return shop.db.write(async (tx) => {
    let order = await lockOrder(tx, id);
    if (order.fulfilment_status !== 'delivered') {
      const stamp = { author, at: shop.now(), stepId: newId() };
      order = await applyMove(tx, order, 'deliver', stamp);
      const summary = `Marked ${nameOrders([order])} delivered`;
      await logActivity(tx, { area: 'orders', summary, orderId: id, isUndoable: true }, stamp);
    }
    return { message: 'Order is delivered', order: await viewOrder(tx, order) };
  });
}
