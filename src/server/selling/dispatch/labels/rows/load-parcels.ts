import { groupBy } from '@shared/lists/group-by';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import type { OrderRow } from '@server/sales/orders/tables';
import { waitingAmong } from '@server/sales/shipments/fulfilment';
import { loadGoods, unitsAtHand, type LineGoods } from '@server/sales/shipments/goods';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import { trackingOf } from '@server/sales/shipments/tracking';

export interface Content {
  name: string;
  quantity: number;
  /** Of one unit. Zero if it is not known. */
  grams: number;
  /** Of all its units, as they were paid, in minor units. */
  value: number;
}

/** What would leave an order now. */
export interface NextParcel {
  order: OrderRow;
  goods: LineGoods[];
  contents: Content[];
  /** The number of a label that has been bought for it. */
  label: string | undefined;
}

export async function loadParcels(db: Reader, ids: string[]): Promise<Map<string, NextParcel>> {
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where(isAmong(db, 'id', ids))
    .execute();
  const goodsOf = await loadGoods(db, orders);
  const shipments = groupBy(await loadShipments(db, orders), (one) => one.order_id);
  const rows = await db
    .selectFrom('order_lines as line')
    .leftJoin('products', 'products.id', 'product_id')
    .select(['line.id', 'line.weight', 'products.weight as latestWeight', 'quantity', 'net', 'tax'])
    .where(isAmong(db, 'order_id', ids))
    .execute();
  const lines = new Map(rows.map((line) => [line.id, line]));

  function contentOf(goods: LineGoods): Content[] {
    const line = lines.get(goods.line_id);
    const quantity = unitsAtHand(goods);
    if (!line || quantity === 0) return [];
    // A product may have been weighed only after it was ordered.
    const grams = line.weight || (line.latestWeight ?? 0);
    const value = Math.round(((line.net + line.tax) * quantity) / line.quantity);
    return [{ name: goods.name, quantity, grams, value }];
  }
  return new Map(
    orders.map((order) => {
      const goods = goodsOf(order);
      const label = waitingAmong(shipments.get(order.id) ?? [])
        .map(trackingOf)
        .find(Boolean)?.number;
      return [order.id, { order, goods, contents: goods.flatMap(contentOf), label }];
    }),
  );
}
