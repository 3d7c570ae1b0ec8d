import type { NewOrder } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { selectProducts, type ProductWithFamily } from '@server/catalogue/products/product-view';
import { shortOf } from '@server/catalogue/stock/holding/short-of';
import type { Reader, Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { Refusal } from '@server/platform/errors/refusal';
import type { LineKind } from '@server/sales/orders/tables';

type Sold =
  'id' | 'name' | 'slug' | 'image' | 'sku' | 'category' | 'options' | 'weight' | 'is_counted';

export interface Line {
  kind: LineKind;
  product: Pick<ProductWithFamily, Sold>;
  unitPrice: number;
  quantity: number;
  taxRate?: number;
  /** It may take more than is available. */
  mayFallShort?: boolean;
  /** Set if none of it is in stock, and the shop has said when it will be. */
  expectedOn?: string | null;
}

const selectOrdered = compiledOnce((db, ids: string[]) =>
  selectProducts(db, 'all').where('products.id', 'in', ids),
);

const lockProducts = compiledOnce((db, ids: string[]) =>
  selectProducts(db, 'all')
    .where('products.id', 'in', ids)
    .orderBy('products.id')
    .forUpdate('products'),
);

interface BeyondStock {
  /** The products of which units that orders hold may be taken too. */
  fromOrders?: Set<string>;
  /** The customer can wait. At the counter and the kiosk, goods are handed over at once. */
  takesBackorders?: boolean;
}

/** Turns what was asked for into lines at the shop's own prices, one a product. */
export async function readLines(
  db: Reader,
  items: NewOrder['orderItems'],
  findProducts = selectOrdered,
): Promise<(Line & { product: ProductWithFamily })[]> {
  const quantities = new Map<string, number>();
  for (const { _id, quantity } of items) quantities.set(_id, (quantities.get(_id) ?? 0) + quantity);

  const products = await findProducts(db, [...quantities.keys()]);

  return [...quantities].map(([id, quantity]) => {
    const product = products.find((candidate) => candidate.id === id);
    if (product?.status !== 'published') {
      throw new Refusal('product_unavailable', msg('A product in your cart is no longer on sale'));
    }
    const taxRate = product.tax_rate ?? undefined;
    const expectedOn = product.is_counted && product.stock === 0 ? product.expected_on : null;
    return { kind: 'product', product, unitPrice: product.price, quantity, taxRate, expectedOn };
  });
}

/** The same for an order. The products stay locked, so their stock is still there when it is taken. */
export async function lockLines(
  tx: Transaction,
  items: NewOrder['orderItems'],
  { fromOrders, takesBackorders }: BeyondStock = {},
): Promise<Line[]> {
  return (await readLines(tx, items, lockProducts)).map((line) => {
    const { product, quantity } = line;
    const { id } = product;
    const mayFallShort = takesBackorders ? product.allows_backorder === 1 : fromOrders?.has(id);
    if (product.is_counted && product.stock < quantity && !mayFallShort) throw shortOf(product);
    const shown = items.find(({ _id }) => _id === id)?.backordered;
    if (takesBackorders && shown !== undefined) ensureWaitWasShown(product, quantity, shown);
    return { ...line, mayFallShort };
  });
}

/** The day before which a slot would have nothing to hand over. Null if there is none, or it is not known. */
export const awaitedUntil = (lines: Line[]): string | null =>
  lines.map(({ expectedOn }) => expectedOn ?? '').sort()[0] || null;

/** Nobody gets a backorder in place of what they were shown as in stock. */
function ensureWaitWasShown(product: ProductWithFamily, quantity: number, shown: number): void {
  const count = quantity - product.stock;
  if (!product.is_counted || count <= shown) return;
  throw new Refusal(
    'out_of_stock',
    msg('{count, number} × {name} would now be on backorder. Please check your order.', {
      count,
      name: labelOfRow(product),
    }),
  );
}
