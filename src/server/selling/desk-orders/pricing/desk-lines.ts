import type { DeskLineFields, DeskOrderFields } from '@shared/api/desk-orders/desk-orders';
import type { SavedQuote } from '@shared/api/desk-orders/quotes';
import type { Line } from '@server/selling/checkout/order-lines';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { msg, type Words } from '@shared/words/phrase';
import { selectProducts } from '@server/catalogue/products/product-view';
import { shortOf } from '@server/catalogue/stock/holding/short-of';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { NO_PRODUCT } from '@server/selling/checkout/line-rows';
import { freePriceLine } from '@server/selling/counter/free-price-line';
import { ensureFitsCurrency } from '@server/store/settings/currency';

/** A quote that is still valid. */
export type Quoted = Pick<SavedQuote, 'fields' | 'prices'>;

export interface DeskLine extends Line {
  /** Null for a custom line. */
  listPrice: number | null;
  /** Null if it is not counted. */
  available: number | null;
  backordered: number;
  isOnSale: boolean;
  /** Why it cannot be ordered now. */
  problem: Words | null;
}

export const productsAmong = (lines: DeskLineFields[]): { _id: string; quantity: number }[] =>
  lines.flatMap(({ _id, quantity }) => (_id ? { _id, quantity } : []));

/** One line for each that was typed, at the price that staff gave it or else at its list price. */
export async function readDeskLines(
  db: Reader,
  { lines, handOver }: Pick<DeskOrderFields, 'lines' | 'handOver'>,
  quoted: Quoted | null,
  currency: string,
): Promise<DeskLine[]> {
  const wanted = groupBy(productsAmong(lines), ({ _id }) => _id);
  const products =
    wanted.size > 0
      ? await selectProducts(db, 'all')
          .where('products.id', 'in', [...wanted.keys()])
          .execute()
      : [];

  return lines.map((line) => {
    const { _id, quantity, price } = line;
    if (price !== undefined) ensureFitsCurrency(msg('A price'), price, currency);
    if (!_id) return customLine(line, currency);
    const product = products.find(({ id }) => id === _id);
    if (product?.status !== 'published') return lostLine(_id, quantity);

    const quotedPrice =
      quoted?.prices.lines[quoted.fields.lines.findIndex((one) => one._id === _id)];
    const listPrice = quotedPrice?.listPrice
      ? toMinor(quotedPrice.listPrice, currency)
      : product.price;
    const available = product.is_counted ? product.stock : null;
    const missing = Math.max(sumOf(wanted.get(_id) ?? [], 'quantity') - (available ?? Infinity), 0);
    const mayFallShort = handOver !== 'at_once' && product.allows_backorder === 1;
    return {
      kind: 'product',
      product,
      quantity,
      unitPrice: price === undefined ? listPrice : toMinor(price, currency),
      taxRate: product.tax_rate ?? undefined,
      expectedOn: available === 0 ? product.expected_on : null,
      mayFallShort,
      listPrice,
      available,
      backordered: mayFallShort ? missing : 0,
      isOnSale: true,
      problem: missing > 0 && !mayFallShort ? shortOf(product).words : null,
    };
  });
}

const UNCOUNTED = { listPrice: null, available: null, backordered: 0 };

function customLine(
  { name, price, quantity, taxRate }: DeskLineFields,
  currency: string,
): DeskLine {
  if (name === undefined || price === undefined) {
    throw new Refusal('invalid_input', msg('A line needs a product, or a name and a price'));
  }
  const line = freePriceLine({ name, price, quantity, taxRate }, currency);
  return { ...line, ...UNCOUNTED, isOnSale: true, problem: null };
}

/** Keeps the place of a product that was deleted or unpublished since it was typed. */
const lostLine = (id: string, quantity: number): DeskLine => ({
  kind: 'product',
  product: { id, name: '', is_counted: 0, ...NO_PRODUCT },
  unitPrice: 0,
  quantity,
  ...UNCOUNTED,
  isOnSale: false,
  problem: msg('This product is no longer on sale'),
});
