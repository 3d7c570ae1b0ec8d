import {
  lockProductsOf,
  returnUnits,
  unitsHeldBy,
} from '@server/catalogue/stock/holding/order-stock';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookCancellation } from '@server/sales/books/book-sale';
import type { OrderRow } from '@server/sales/orders/tables';
import { cancelShipments } from '@server/sales/shipments/take-back';

/** Cancels locked orders that hold no money, and returns their stock. Gives them as they then are. */
export async function cancelUnpaid(
  tx: Transaction,
  orders: OrderRow[],
  move: 'cancel' | 'expire',
  stamp: Stamp,
  reason?: string,
): Promise<OrderRow[]> {
  const cancelled = await cancelShipments(tx, orders, move, stamp, reason);
  const today = await dated(tx, stamp);
  await lockProductsOf(tx, orders);
  for (const order of orders) {
    await bookCancellation(tx, order, today);
    const held = await unitsHeldBy(tx, order.id);
    for (const [productId, quantity] of held) {
      const units = { orderId: order.id, productId, quantity, reason: 'cancellation' } as const;
      await returnUnits(tx, held, units, stamp);
    }
  }
  return cancelled.map((order) => ({ ...order, balance: 0 }));
}
