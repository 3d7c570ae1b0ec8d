import type { Sale } from '@shared/schemas/counter';
import { sumOf } from '@shared/sums';
import type { Stamp } from '../author';
import type { Transaction } from '../db/database';
import { labelOfRow } from '../products/describe-product';
import { lockStock, moveStock } from '../stock/ledger';

/**
 * Goods that lie on the counter prove a lower count wrong, so it is raised to what is being sold.
 * Gives each correction in words.
 */
export async function correctShortCounts(
  tx: Transaction,
  items: Sale['orderItems'],
  stamp: Stamp,
): Promise<string[]> {
  if (!items.some((item) => item.sellAnyway)) return [];
  const corrections: string[] = [];
  // All of the sale's products, so that they are locked in the order of their ids.
  for (const { id, name, options, stock, is_counted } of await lockStock(tx, items)) {
    const own = items.filter((item) => item._id === id);
    const quantity = sumOf(own, 'quantity');
    if (!is_counted || stock >= quantity || !own.some((item) => item.sellAnyway)) continue;
    // The move names no order: an order holds what its moves add up to, and a refund returns that.
    await moveStock(tx, { productId: id, change: quantity - stock, reason: 'correction' }, stamp);
    const label = labelOfRow({ name, options });
    corrections.push(`Sold ${label} anyway: count corrected ${stock} → ${quantity}`);
  }
  return corrections;
}
