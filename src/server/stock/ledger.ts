import { stampColumns, type Stamp } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import type { StockReason } from '../db/tables';

export interface StockMove {
  productId: string;
  change: number;
  reason: StockReason;
  orderId?: string;
}

/**
 * The only way in which stock changes. Lock the product and check its stock first: the database
 * refuses a count below zero, but with no message for a user.
 */
export async function moveStock(tx: Transaction, move: StockMove, stamp: Stamp): Promise<void> {
  const { productId, change, reason, orderId } = move;
  if (change === 0) return;
  const product = await tx
    .updateTable('products')
    .set((eb) => ({ stock: eb('stock', '+', change) }))
    .where('id', '=', productId)
    .returning('stock')
    .executeTakeFirst();
  await tx
    .insertInto('stock_moves')
    .values({
      id: newId(),
      product_id: productId,
      change,
      reason,
      order_id: orderId,
      ...stampColumns(stamp),
    })
    .execute();
  await tx.announce('products');
  if (product?.stock === 0) await tx.announce('sold-out');
}
