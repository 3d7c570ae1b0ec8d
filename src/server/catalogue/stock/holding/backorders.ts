import { msg, type Phrase } from '@shared/words/phrase';
import type { ProductRow } from '@server/catalogue/products/tables';

type Backordering = Pick<ProductRow, 'allows_backorder' | 'has_backorders'>;

/** Whether what the product lacks is on its way. Otherwise it has gone missing. */
export const isBackordered = (product: Backordering): boolean =>
  product.allows_backorder === 1 || product.has_backorders === 1;

/** How many units orders are waiting for. */
export const unitsOwed = (
  product: Backordering & Pick<ProductRow, 'shortfall' | 'is_counted'>,
): number => (product.is_counted && isBackordered(product) ? product.shortfall : 0);

/** Its orders would count as ready to pack, with nothing to put in the parcel. */
export function obstacleToDeleting(product: ProductRow, name: string): Phrase | null {
  const owed = unitsOwed(product);
  if (owed === 0) return null;
  return msg(
    'Orders are waiting for {owed, number} × {name}. Cancel or refund those first, or unpublish it.',
    { owed, name },
  );
}
