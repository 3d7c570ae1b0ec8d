import type { ProductUpdate } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import { sumOf } from '@shared/lists/sums';
import type { ProductRow } from '@server/catalogue/products/tables';
import { isBackordered } from '@server/catalogue/stock/holding/backorders';
import { loadHolds } from '@server/catalogue/stock/holding/holds';
import { balanceOf, changeToShow } from '@server/catalogue/stock/ledger';
import type { Transaction } from '@server/platform/db/database';

/** The change of stock that a form or a program asks for, on a locked product. */
export async function changeOfStock(
  tx: Transaction,
  row: ProductRow,
  { countInStock, loadedCountInStock, isCounted = row.is_counted === 1 }: ProductUpdate,
): Promise<number> {
  if (countInStock === undefined || !isCounted) return 0;
  // What a form loaded for a product that was not counted is no count to go by.
  if (loadedCountInStock === undefined || !row.is_counted) return changeToShow(row, countInStock);

  const difference = countInStock - loadedCountInStock;
  const balance = balanceOf(row);
  if (isBackordered(row)) {
    // Whoever types 2 over a 0 has two units, and not two more than orders are waiting for.
    const held = sumOf((await loadHolds(tx, [row]))(row.id), 'units');
    return Math.min(Math.max(balance + difference, -held), LIMITS.stock) - balance;
  }
  // A form that showed units did not know of a shortage that has arisen since.
  const base = loadedCountInStock > 0 ? balance : row.stock;
  return changeToShow(row, Math.min(Math.max(base + difference, 0), LIMITS.stock));
}
