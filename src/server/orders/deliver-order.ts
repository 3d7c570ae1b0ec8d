import type { OrderAnswer } from '@shared/schemas/orders';
import type { Author } from '../author';
import type { Shop } from '../shop';
import { applyMove, lockOrder } from './moves';
import { viewOrder } from './order-view';

/** Delivering twice changes nothing more, so the request is safe to repeat. */
export function deliverOrder(shop: Shop, id: string, author: Author): Promise<OrderAnswer> {
  return shop.db.write(async (tx) => {
    let order = await lockOrder(tx, id);
    if (order.fulfilment_status !== 'delivered') {
      order = await applyMove(tx, order, 'deliver', { author, at: shop.now() });
    }
    return { message: 'Order is delivered', order: await viewOrder(tx, order) };
  });
}
