import type { StockReason } from '@shared/schemas/stock';
import { stampColumns, type Stamp } from '../author';
import { compiledOnce } from '../db/compiled-once';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import type { FamilyRow, ProductRow } from '../db/tables';

export interface StockMove {
  productId: string;
  change: number;
  reason: StockReason;
  orderId?: string;
  note?: string;
}

type Stocked = Pick<ProductRow & FamilyRow, 'id' | 'name' | 'options' | 'stock' | 'is_counted'>;

/** Those of the products that exist, locked in the order of their ids. */
export function lockStock(tx: Transaction, products: { _id: string }[]): Promise<Stocked[]> {
  const ids = products.map(({ _id }) => _id);
  return tx
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .select(['products.id', 'name', 'options', 'stock', 'is_counted'])
    .where('products.id', 'in', ids)
    .orderBy('products.id')
    .forUpdate('products')
    .execute();
}

const addToStock = compiledOnce((db, productId: string, change: number) =>
  db
    .updateTable('products')
    .set((eb) => ({ stock: eb('stock', '+', change) }))
    .where('id', '=', productId)
    .returning('stock'),
);

/**
 * The only way in which stock changes. Lock the product and check its stock first: the database
 * refuses a count below zero, but with no message for a user.
 */
export async function moveStock(tx: Transaction, move: StockMove, stamp: Stamp): Promise<void> {
  const { productId, change, reason, orderId, note } = move;
  if (change === 0) return;
  const [product] = await addToStock(tx, productId, change);
  await tx.insertAll('stock_moves', [
    {
      id: newId(),
      product_id: productId,
      change,
      reason,
      order_id: orderId ?? null,
      note: note || null,
      ...stampColumns(stamp),
    },
  ]);
  await tx.announce('products');
  if (product?.stock === 0) await tx.announce('sold-out');
}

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
