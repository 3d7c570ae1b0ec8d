import type { BulkAction } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { markOf } from '@server/platform/requests/as-seen';
import { holdsClaim, loadRefunds } from '@server/sales/books/refund-rows';
import type { RefundRow } from '@server/sales/books/tables';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadGoods, unitsAtHand, type LineGoods } from '@server/sales/shipments/goods';

/** All that the decision to take a step on an order rests on. */
export interface Standing {
  order: OrderRow;
  refunds: RefundRow[];
  goods: LineGoods[];
}

export async function loadStandings(db: Reader, orders: OrderRow[]): Promise<Standing[]> {
  if (orders.length === 0) return [];
  const ids = orders.map((order) => order.id);
  const refunds = groupBy(await loadRefunds(db, ids), (refund) => refund.order_id);
  const goodsOf = await loadGoods(db, orders);
  return orders.map((order) => ({
    order,
    refunds: refunds.get(order.id) ?? [],
    goods: goodsOf(order),
  }));
}

/** Notes and tracking numbers are left out: colleagues add those while orders are being packed. */
export const markOfStep = (action: BulkAction, { order, refunds, goods }: Standing): string =>
  markOf(
    action,
    order.id,
    order.total_price,
    order.balance,
    order.payment_status,
    order.paid_at,
    order.fulfilment_status,
    order.shipping_address,
    refunds.filter(holdsClaim).map((refund) => refund.id),
    goods.map((line) => (action === 'ship_available' ? unitsAtHand(line) : line.toShip)),
  );

export const describeChanged = (order: OrderRow): Phrase =>
  msg('Order {number} has changed since you saw it', { number: order.number });
