import type { StockReason } from '@shared/api/catalogue/stock';
import { AHEAD_CHANNELS, type Channel } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { sumOver } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import type { ProductRow } from '@server/catalogue/products/tables';
import { moveAllStock, type StockMove } from '@server/catalogue/stock/ledger';
import type { Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { Stamp } from '@server/platform/requests/author';
import { moveStock } from '../ledger';

const lockSold = compiledOnce((db, orderIds: string[]) =>
  db
    .selectFrom('products')
    .select(['id', 'shortfall'])
    .where('id', 'in', (eb) =>
      eb.selectFrom('order_lines').select('product_id').where('order_id', 'in', orderIds),
    )
    .orderBy('id')
    .forUpdate(),
);

/** Locks what the orders sold, all at once, so that the products are taken in the order of ids. */
export async function lockProductsOf(
  tx: Transaction,
  orders: { id: string }[],
): Promise<Pick<ProductRow, 'id' | 'shortfall'>[]> {
  const ids = orders.map((order) => order.id);
  return ids.length > 0 ? lockSold(tx, ids) : [];
}

/**
 * How many units of each product the order has taken and not given back, by the ledger. So it has
 * none of a product that was not counted when it was sold, or that has been deleted.
 */
export async function unitsHeldBy(tx: Transaction, orderId: string): Promise<Map<string, number>> {
  const rows = await tx
    .selectFrom('stock_moves')
    .innerJoin('products', 'products.id', 'product_id')
    .select((eb) => ['product_id', eb.fn.sum<number>('change').as('change')])
    .where('order_id', '=', orderId)
    .groupBy('product_id')
    .execute();
  return new Map(rows.map(({ product_id, change }) => [product_id, -change]));
}

/** Puts units of a locked order back, never more than it holds. */
export async function returnUnits(
  tx: Transaction,
  held: Map<string, number>,
  units: { orderId: string; productId: string; quantity: number; reason: StockReason },
  stamp: Stamp,
): Promise<void> {
  const { quantity, ...move } = units;
  const before = held.get(move.productId) ?? 0;
  const change = Math.min(quantity, before);
  held.set(move.productId, before - change);
  await moveStock(tx, { ...move, change }, stamp);
}

/**
 * Takes the stock of what was cancelled of an order again, on backorder where a new order could. If
 * any is short it takes none, and names what is.
 */
export async function retakeStock(
  tx: Transaction,
  { id: orderId, channel }: { id: string; channel: Channel },
  cancelled: { line_id: string; quantity: number }[],
  stamp: Stamp,
): Promise<Phrase | null> {
  const counted = await tx
    .selectFrom('order_lines')
    .innerJoin('products', 'products.id', 'product_id')
    .select(['order_lines.id', 'product_id', 'name', 'stock', 'allows_backorder'])
    .where('order_id', '=', orderId)
    .where('is_counted', '=', 1)
    .orderBy('order_lines.position')
    .execute();
  // A product may stand on several lines, which all draw on its one stock.
  const lines = [...groupBy(counted, (line) => line.product_id).values()].map((alike) => ({
    ...alike[0],
    quantity: sumOver(
      alike,
      ({ id }) => cancelled.find(({ line_id }) => line_id === id)?.quantity ?? 0,
    ),
  }));
  const mayWait = (line: (typeof lines)[number]): boolean =>
    AHEAD_CHANNELS.includes(channel) && line.allows_backorder === 1;
  const short = lines.find((line) => line.stock < line.quantity && !mayWait(line));
  if (short) {
    const { quantity, name, stock } = short;
    return msg('{quantity} of {name}, and the shop has {stock}', { quantity, name, stock });
  }

  const moves = lines.map((line): StockMove => ({
    productId: line.product_id,
    change: -line.quantity,
    reason: 'sale',
    orderId,
    mayFallShort: mayWait(line),
  }));
  await moveAllStock(tx, moves, stamp);
  return null;
}
