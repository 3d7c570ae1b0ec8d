import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { Stocked } from '@server/catalogue/stock/ledger';
import { Refusal } from '@server/platform/errors/refusal';

export function shortOf(row: Pick<Stocked, 'name' | 'options' | 'stock'>): Refusal {
  const { stock } = row;
  const product = labelOfRow(row);
  const message =
    stock === 0
      ? msg('{product} is out of stock', { product })
      : msg('Only {stock} of {product} in stock', { stock, product });
  return new Refusal('out_of_stock', message);
}
