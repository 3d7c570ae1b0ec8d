import { AHEAD_CHANNELS } from '@shared/api/sales/order-terms';
import { sumOver } from '@shared/lists/sums';
import { selectProducts, type ProductWithFamily } from '@server/catalogue/products/product-view';
import { unitsHeldBy } from '@server/catalogue/stock/holding/order-stock';
import { shortOf } from '@server/catalogue/stock/holding/short-of';
import { settleShortfalls } from '@server/catalogue/stock/holding/shortages';
import { balanceOf, lockStock, moveAllStock, type StockMove } from '@server/catalogue/stock/ledger';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderBooks } from '@server/sales/books/order-books';
import type { OrderRow } from '@server/sales/orders/tables';

/** Products by their ids. Those that have been deleted are not among them. */
export type Products = Map<string, ProductWithFamily>;

/**
 * Locks what a locked order has sold and what a change adds to it. All at once, so that the products
 * are taken in the order of their ids.
 */
export async function lockProductsFor(
  tx: Transaction,
  { lines }: Pick<OrderBooks, 'lines'>,
  addedIds: string[],
): Promise<Products> {
  const ids = [...new Set([...lines.map((line) => line.product_id), ...addedIds])];
  const products = await selectProducts(tx, 'all')
    .where('products.id', 'in', ids)
    .orderBy('products.id')
    .forUpdate('products')
    .execute();
  return new Map(products.map((product) => [product.id, product]));
}

export interface Units {
  productId: string;
  quantity: number;
}

export interface UnitsChanged {
  /** What the order gains, or below zero gives up, of goods that have not left. */
  edited: Units[];
  /** What had left, has come back and can be sold again. */
  restocked?: Units[];
}

/** What a change does to one product. */
export interface StockChange {
  product: ProductWithFamily;
  /** Signed as in the ledger. */
  edited: number;
  restocked: number;
  /** Of the units taken, those that the order must wait for. */
  backordered: number;
}

/** Works out what a change does to stock, or refuses one that takes more than there is. */
export async function planStock(
  tx: Transaction,
  order: OrderRow,
  products: Products,
  units: UnitsChanged,
  mayWait = AHEAD_CHANNELS.includes(order.channel),
): Promise<StockChange[]> {
  const held = await unitsHeldBy(tx, order.id);
  return [...products.values()].flatMap((product) => {
    const unitsIn = (some: Units[] = []): number =>
      sumOver(some, ({ productId, quantity }) => (productId === product.id ? quantity : 0));
    // No more goes back than was taken, and nothing was while the product was not counted.
    const own = held.get(product.id) ?? 0;
    const restocked = Math.min(unitsIn(units.restocked), own);
    const gained = unitsIn(units.edited);
    const taken = product.is_counted ? Math.max(gained, 0) : 0;
    const edited = Math.min(Math.max(0 - gained, 0), own - restocked) - taken;

    const stock = Math.max(balanceOf(product) + restocked, 0);
    const backordered = Math.max(taken - stock, 0);
    if (backordered > 0 && !(mayWait && product.allows_backorder))
      throw shortOf({ ...product, stock });
    return edited || restocked ? { product, edited, restocked, backordered } : [];
  });
}

/** Moves the stock. Call it once the order's lines and status are what the change leaves them. */
export async function changeStock(
  tx: Transaction,
  { id: orderId }: OrderRow,
  changes: StockChange[],
  stamp: Stamp,
): Promise<void> {
  const moves = changes.flatMap(({ product, edited, restocked, backordered }): StockMove[] => {
    const move = { productId: product.id, orderId };
    return [
      { ...move, change: restocked, reason: 'return' },
      { ...move, change: edited, reason: 'order_edit', mayFallShort: backordered > 0 },
    ];
  });
  await moveAllStock(tx, moves, stamp);

  const wereShort = changes.flatMap(({ product }) =>
    product.shortfall ? { _id: product.id } : [],
  );
  if (wereShort.length > 0) await settleShortfalls(tx, await lockStock(tx, wereShort), stamp);
}
