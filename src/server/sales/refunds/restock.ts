import { sumOf } from '@shared/lists/sums';
import {
  lockProductsOf,
  returnUnits,
  unitsHeldBy,
} from '@server/catalogue/stock/holding/order-stock';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderBooks } from '@server/sales/books/order-books';
import type { Portion } from '@server/sales/books/portions';

/** Gives the function that tells how many units of a product are among the portions. */
export function unitsIn({ lines }: OrderBooks, portions: Portion[]): (productId: string) => number {
  return (productId) => {
    const own = lines.filter((line) => line.product_id === productId).map(({ id }) => id);
    return sumOf(
      portions.filter(({ line_id }) => own.includes(line_id)),
      'quantity',
    );
  };
}

/** Puts the units of some of a locked order's portions back in stock. */
export async function restock(
  tx: Transaction,
  books: OrderBooks,
  portions: Portion[],
  reason: 'refund' | 'cancellation',
  stamp: Stamp,
): Promise<void> {
  const { order } = books;
  await lockProductsOf(tx, [order]);
  const unitsOf = unitsIn(books, portions);
  const held = await unitsHeldBy(tx, order.id);
  for (const productId of held.keys()) {
    const units = { orderId: order.id, productId, quantity: unitsOf(productId), reason };
    await returnUnits(tx, held, units, stamp);
  }
}
