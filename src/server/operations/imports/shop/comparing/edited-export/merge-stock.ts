import { LIMITS } from '@shared/api/rules/limits';
import { msg } from '@shared/words/phrase';
import type { ProductRow } from '@server/catalogue/products/tables';
import { isBackordered, unitsOwed } from '@server/catalogue/stock/holding/backorders';
import { balanceOf, changeToShow } from '@server/catalogue/stock/ledger';
import { stockMark } from '@server/operations/exports/as-exported';
import type { ImportedVariant } from '../../../catalogue';
import { stockKept } from '../compare-variants';
import type { CellMerge } from './cell-merge';

export interface StockFacts {
  /** Null where it is not counted. */
  exported: number | null;
  /** The count that an earlier import of the same file applied. */
  imported: number | null;
  adjustments: number;
  replacesStock: boolean;
}

/**
 * An edited count moves with what was sold since, as in a form: 10 typed over as 15, with two sold,
 * gives 13. Gives the count that was typed, if it is applied.
 */
export function mergeStock(
  variant: ImportedVariant,
  product: ProductRow,
  merge: CellMerge,
  { exported, imported, adjustments, replacesStock }: StockFacts,
): number | undefined {
  const typed = variant.isCounted === false ? null : variant.stock;
  const current = product.is_counted ? product.stock : null;
  const shopMark = stockMark(current !== null, adjustments);
  const seen = merge.wasExported(shopMark) ? exported : (imported ?? exported);
  [variant.stock, variant.isCounted] = [undefined, undefined];
  const wasShown = typed === (exported && Math.max(exported, 0));
  if (typed === undefined || wasShown || typed === seen) return undefined;
  if (typed === null && current === null) return undefined;

  if (!merge.isUntouched(shopMark)) {
    if (typed !== current) merge.clash('stock');
    return undefined;
  }
  if (!replacesStock) {
    merge.warn(
      msg('The stock was edited. It is imported only if you ask for stock to be replaced.'),
    );
    return undefined;
  }
  if (unitsOwed(product) > 0) {
    merge.warn(stockKept(product));
    return undefined;
  }
  variant.isCounted = typed !== null;
  // The file showed 0 while orders waited. What they were owed is not on top of what was typed.
  const shown = seen !== null && isBackordered(product) ? Math.max(seen, 0) : seen;
  const sold = shown === null || current === null ? 0 : shown - balanceOf(product);
  if (typed !== null) variant.stock = Math.min(Math.max(typed - sold, 0), LIMITS.stock);
  const change = changeToShow(product, variant.stock ?? product.stock);
  merge.take(stockMark(variant.isCounted, adjustments + change));
  return typed ?? undefined;
}
