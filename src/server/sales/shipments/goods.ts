import { sql } from 'kysely';
import { groupBy } from '@shared/lists/group-by';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { findShortages } from '@server/catalogue/stock/holding/shortages';
import type { Reader } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';

/** Where the units of one line stand. */
export interface LineGoods {
  order_id: string;
  line_id: string;
  product_id: string;
  name: string;
  /** Sold, and neither taken back nor claimed by a pending refund. Returns do not lower it. */
  kept: number;
  shipped: number;
  /** A refund takes these first. */
  toShip: number;
  /** Of `toShip`, those that the shop does not have. */
  missing: number;
  /** Whether those were sold ahead of their stock. Others went missing, and may yet be found. */
  isBackordered: boolean;
  expectedOn: string | null;
}

const KEPT = sql<number>`(
  select coalesce(sum(quantity), 0) from sale_entries
  where order_id = line.order_id and line_id = line.id and cause <> 'return'
) - (
  select coalesce(sum(refund_lines.quantity), 0) from refunds
  join refund_lines on refund_id = refunds.id
  where refunds.order_id = line.order_id and line_id = line.id and status = 'pending'
)`;

const SHIPPED = sql<number>`(
  select coalesce(sum(quantity), 0) from shipments
  join shipment_lines on shipment_id = shipments.id
  where shipments.order_id = line.order_id and line_id = line.id and called_off_at is null
)`;

const selectUnits = compiledOnce((db, orderIds: string[]) =>
  db
    .selectFrom('order_lines as line')
    .leftJoin('products', 'products.id', 'product_id')
    .select(['order_id', 'line.id as line_id', 'product_id', 'name', 'line.options', 'shortfall'])
    .select([KEPT.as('kept'), SHIPPED.as('shipped')])
    .where('order_id', 'in', orderIds)
    .where('kind', '<>', 'shipping')
    .where('line.quantity', '>', 0)
    .orderBy('order_id')
    .orderBy('line.position'),
);

export type GoodsOf = (order: { id: string }) => LineGoods[];

/** Gives the function that tells the goods of one of the orders. */
export async function loadGoods(db: Reader, orders: { id: string }[]): Promise<GoodsOf> {
  const ids = orders.map(({ id }) => id);
  const rows = ids.length > 0 ? await selectUnits(db, ids) : [];
  const short = rows.filter(({ shortfall, kept, shipped }) => shortfall && kept > shipped);
  const productIds = new Set(short.map((row) => row.product_id));
  const shortages = productIds.size > 0 ? await findShortages(db, { productIds }) : [];
  const unshared = new Map(shortages.map((one) => [`${one.order._id} ${one.product._id}`, one]));

  const goods = rows.map((row): LineGoods => {
    const { order_id, line_id, product_id, kept, shipped } = row;
    const toShip = Math.max(kept - shipped, 0);
    const shortage = unshared.get(`${order_id} ${product_id}`);
    const missing = Math.min(shortage?.missing ?? 0, toShip);
    // A product can stand on several lines.
    if (shortage) shortage.missing -= missing;
    const backorder = missing > 0 && shortage?.product.isBackordered ? shortage.product : null;
    const units = { kept, shipped, toShip, missing };
    const expectedOn = backorder?.expectedOn ?? null;
    return {
      order_id,
      line_id,
      product_id,
      name: labelOfRow(row),
      ...units,
      isBackordered: !!backorder,
      expectedOn,
    };
  });
  const byOrder = groupBy(goods, (line) => line.order_id);
  return ({ id }) => byOrder.get(id) ?? [];
}

export const unitsAtHand = ({ toShip, missing }: LineGoods): number => toShip - missing;
