import type { BulkAction } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { markOf } from '@server/platform/requests/as-seen';
import { holdsClaim, loadRefunds } from '@server/sales/books/refund-rows';
import type { RefundRow } from '@server/sales/books/tables';
import { isPartlySent } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadGoods, unitsAtHand, type LineGoods } from '@server/sales/shipments/goods';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';

/** All that the decision to take a step on an order rests on. */
export interface Standing {
  order: OrderRow;
  refunds: RefundRow[];
  goods: LineGoods[];
  /** Only if it is partly sent. */
  shipments: ShipmentRow[];
}

export async function loadStandings(db: Reader, orders: OrderRow[]): Promise<Standing[]> {
  if (orders.length === 0) return [];
  const ids = orders.map((order) => order.id);
  const refunds = groupBy(await loadRefunds(db, ids), (refund) => refund.order_id);
  const goodsOf = await loadGoods(db, orders);
  const shipments = groupBy(
    await loadShipments(db, orders.filter(isPartlySent)),
    (one) => one.order_id,
  );
  return orders.map((order) => ({
    order,
    refunds: refunds.get(order.id) ?? [],
    goods: goodsOf(order),
    shipments: shipments.get(order.id) ?? [],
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
    order.delivery_method_id,
    goods.map((line) => line.line_id),
    refunds.filter(holdsClaim).map((refund) => refund.id),
    goods.map((line) => (action === 'ship_available' ? unitsAtHand(line) : line.toShip)),
  );

export const describeChanged = (order: OrderRow): Phrase =>
  msg('Order {number} has changed since you saw it', { number: order.number });
