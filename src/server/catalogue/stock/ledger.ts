import { sql } from 'kysely';
import type { StockReason } from '@shared/api/catalogue/stock';
import type { FamilyRow, ProductRow } from '@server/catalogue/products/tables';
import type { Transaction } from '@server/platform/db/database';
import { catchUpIds } from '@server/platform/db/ids/id-sequence';
import { newId } from '@server/platform/db/ids/ids';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { stampColumns, type Stamp } from '@server/platform/requests/author';

export interface StockMove {
  productId: string;
  change: number;
  reason: StockReason;
  orderId?: string;
  note?: string;
  /** It may take units that orders hold. */
  mayFallShort?: boolean;
}

type Balance = Pick<ProductRow, 'stock' | 'shortfall'>;

/** On hand less held, which is what the product's ledger adds up to. Below zero if orders are short. */
export const balanceOf = ({ stock, shortfall }: Balance): number => stock - shortfall;

/** The change after which a form or a file shows this count. One that it shows already changes nothing. */
export const changeToShow = (product: Balance, countInStock: number): number =>
  countInStock === product.stock ? 0 : countInStock - balanceOf(product);

export type Stocked = Balance &
  Pick<
    ProductRow & FamilyRow,
    'id' | 'name' | 'options' | 'is_counted' | 'allows_backorder' | 'has_backorders'
  >;

/** Those of the products that exist, locked in the order of their ids. */
export function lockStock(tx: Transaction, products: { _id: string }[]): Promise<Stocked[]> {
  const ids = products.map(({ _id }) => _id);
  return tx
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .select(['products.id', 'name', 'options', 'stock', 'shortfall', 'is_counted'])
    .select(['allows_backorder', 'has_backorders'])
    .where('products.id', 'in', ids)
    .orderBy('products.id')
    .forUpdate('products')
    .execute();
}

const addToStock = compiledOnce((db, productId: string, change: number) => {
  const balance = sql`(stock - shortfall + ${change})`;
  return db
    .updateTable('products')
    .set({
      stock: sql`case when ${balance} > 0 then ${balance} else 0 end`,
      shortfall: sql`case when ${balance} < 0 then -${balance} else 0 end`,
      has_backorders: sql`case when ${balance} < 0 then allows_backorder | has_backorders else 0 end`,
    })
    .where('id', '=', productId)
    .returning(['stock', 'shortfall']);
});

export const moveStock = (tx: Transaction, move: StockMove, stamp: Stamp): Promise<void> =>
  moveAllStock(tx, [move], stamp);

/**
 * The only way in which stock changes. Lock the products and check their stock first: taking more
 * than is available fails here too, but with no message for a user.
 */
export async function moveAllStock(
  tx: Transaction,
  allMoves: StockMove[],
  stamp: Stamp,
): Promise<void> {
  const moves = allMoves.filter(({ change }) => change !== 0);
  if (moves.length === 0) return;
  let [isSoldOut, concernsOrders] = [false, false];
  for (const { productId, change, mayFallShort } of moves) {
    const [product] = await addToStock(tx, productId, change);
    if (change < 0 && product?.shortfall && !mayFallShort) {
      throw new Error(`More of product ${productId} was taken than is available.`);
    }
    isSoldOut ||= product?.stock === 0;
    concernsOrders ||= !!product && Math.min(balanceOf(product), balanceOf(product) - change) < 0;
  }

  await catchUpIds(tx);
  const rows = moves.map(({ productId, change, reason, orderId, note }) => ({
    id: newId(),
    product_id: productId,
    change,
    reason,
    order_id: orderId ?? null,
    note: note || null,
    ...stampColumns(stamp),
  }));
  await tx.insertAll('stock_moves', rows);
  await tx.announce('products');
  if (isSoldOut) await tx.announce('sold-out');
  // It was short or is now, so other orders wait than before.
  if (concernsOrders) await tx.announce('orders');
}

/** Writes off the stock of a product that is being deleted, so that its ledger ends at zero. */
export const closeLedger = (
  tx: Transaction,
  product: Balance & { id: string },
  stamp: Stamp,
): Promise<void> =>
  moveStock(tx, { productId: product.id, change: -balanceOf(product), reason: 'deletion' }, stamp);

/** For products that were just inserted with their stock: the ledger's rows for all at once. */
export async function recordOpeningStock(
  tx: Transaction,
  products: { id: string; stock: number }[],
  reason: StockReason,
  stamp: Stamp,
): Promise<void> {
  const moves = products
    .filter(({ stock }) => stock > 0)
    .map(({ id, stock }) => ({
      id: newId(),
      product_id: id,
      change: stock,
      reason,
      ...stampColumns(stamp),
    }));
  await tx.insertAll('stock_moves', moves);
}
