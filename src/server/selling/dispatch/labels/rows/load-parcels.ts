import { groupBy } from '@shared/lists/group-by';
import { sumOver } from '@shared/lists/sums';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import type { OrderRow } from '@server/sales/orders/tables';
import { stageOf, waitingAmong } from '@server/sales/shipments/fulfilment';
import { loadGoods, unitsAtHand, type LineGoods } from '@server/sales/shipments/goods';
import { loadContents, loadShipments } from '@server/sales/shipments/shipment-rows';
import { trackingOf } from '@server/sales/shipments/tracking';

export interface Content {
  name: string;
  quantity: number;
  /** Of one unit. Zero if it is not known. */
  grams: number;
  /** Of all its units, as they were paid, in minor units. */
  value: number;
}

/** What would leave an order now. If nothing would, a parcel that was shipped before it had a label. */
export interface NextParcel {
  order: OrderRow;
  goods: LineGoods[];
  contents: Content[];
  isShipped: boolean;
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
  const standing = await loadShipments(db, orders);
  const shipments = groupBy(standing, (one) => one.order_id);
  const unlabelled = standing.filter((one) => stageOf(one) === 'shipped' && !one.tracking);
  const packed = groupBy(await loadContents(db, unlabelled), (line) => line.shipment_id);
  const rows = await db
    .selectFrom('order_lines as line')
    .leftJoin('products', 'products.id', 'product_id')
    .select(['line.id', 'line.weight', 'products.weight as latestWeight', 'quantity', 'net', 'tax'])
    .where(isAmong(db, 'order_id', ids))
    .execute();
  const lines = new Map(rows.map((line) => [line.id, line]));

  function contentOf(goods: LineGoods, quantity: number): Content[] {
    const line = lines.get(goods.line_id);
    if (!line || quantity === 0) return [];
    // A product may have been weighed only after it was ordered.
    const grams = line.weight || (line.latestWeight ?? 0);
    const value = Math.round(((line.net + line.tax) * quantity) / line.quantity);
    return [{ name: goods.name, quantity, grams, value }];
  }
  return new Map(
    orders.map((order) => {
      const goods = goodsOf(order);
      const own = shipments.get(order.id) ?? [];
      const box =
        sumOver(goods, unitsAtHand) === 0 && own.map(({ id }) => packed.get(id)).find(Boolean);
      const unitsOf = (line: LineGoods): number =>
        box
          ? (box.find(({ line_id }) => line_id === line.line_id)?.quantity ?? 0)
          : unitsAtHand(line);
      const contents = goods.flatMap((line) => contentOf(line, unitsOf(line)));
      const label = waitingAmong(own).map(trackingOf).find(Boolean)?.number;
      return [order.id, { order, goods, contents, isShipped: !!box, label }];
    }),
  );
}
