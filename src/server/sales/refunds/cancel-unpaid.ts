import {
  lockProductsOf,
  returnUnits,
  unitsHeldBy,
} from '@server/catalogue/stock/holding/order-stock';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookCancellation, bookWaiver } from '@server/sales/books/book-sale';
import type { OrderRow } from '@server/sales/orders/tables';
import { asStep } from '@server/sales/shipments/follow-shipments';
import { cancelShipments, endShipping } from '@server/sales/shipments/take-back';
import type { Refundable } from './plan-refund';
import { restock } from './restock';

/** Cancels locked orders that hold no money, and returns their stock. Gives them as they then are. */
export async function cancelUnpaid(
  tx: Transaction,
  orders: OrderRow[],
  move: 'cancel' | 'expire',
  stamp: Stamp,
  reason?: string,
): Promise<OrderRow[]> {
  const today = await dated(tx, asStep(stamp));
  const cancelled = await cancelShipments(tx, orders, move, today, reason);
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

/** Cancels what has yet to leave a locked order, where no money has to go back. Gives the order as it then is. */
export async function cancelUnpaidRest(
  tx: Transaction,
  before: Refundable,
  stamp: Stamp,
  reason?: string,
): Promise<OrderRow> {
  const today = await dated(tx, asStep(stamp));
  const books = await bookWaiver(tx, before, before.unsent, today);
  await restock(tx, books, before.unsent, 'cancellation', today);
  return endShipping(tx, books.order, today, reason);
}
