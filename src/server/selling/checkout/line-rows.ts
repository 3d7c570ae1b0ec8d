import { sumOf } from '@shared/lists/sums';
import type { PricedLine, Pricing, Taxed } from '@shared/money/pricing';
import { newId } from '@server/platform/db/ids/ids';
import type { Portion } from '@server/sales/books/portions';
import { portionOf } from '@server/sales/changes/added-line';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { Line } from './order-lines';

/** What describes no product, for a line that has none. */
export const NO_PRODUCT = { slug: '', image: '', sku: '', category: '', options: '[]', weight: 0 };

// eslint-disable-next-line words/no-bare-text -- Never shown: shipping is told by its kind.
export const SHIPPING = { id: '', name: 'Shipping', ...NO_PRODUCT };

/** The line's one unit goes with its first rate. */
export const shippingPortions = (line_id: string, shipping: Taxed[]): Portion[] =>
  shipping.map(({ taxRate, net, tax }, index) => ({
    line_id,
    tax_rate: taxRate,
    quantity: index === 0 ? 1 : 0,
    net,
    tax,
  }));

/** A priced order's lines, its shipping last, and what each of them sells at each rate. */
export function toLineRows(
  orderId: string,
  { lines, shipping, shippingPrice }: Pricing<Line>,
): { lines: OrderLineRow[]; sold: Portion[] } {
  const goods = lines.map((line, position) => toLineRow(orderId, position, line));
  const sold = goods.map(portionOf);
  if (shippingPrice === 0) return { lines: goods, sold };

  const shippingLine = toLineRow(orderId, goods.length, {
    kind: 'shipping',
    product: { ...SHIPPING, is_counted: 0 },
    unitPrice: shippingPrice,
    quantity: 1,
    discount: 0,
    net: sumOf(shipping, 'net'),
    taxRate: 0,
    tax: sumOf(shipping, 'tax'),
  });
  const shipped = shippingPortions(shippingLine.id, shipping);
  return { lines: [...goods, shippingLine], sold: [...sold, ...shipped] };
}

function toLineRow(orderId: string, position: number, line: PricedLine<Line>): OrderLineRow {
  const { id, name, slug, image, sku, category, options, weight } = line.product;
  return {
    id: newId(),
    order_id: orderId,
    position,
    kind: line.kind,
    product_id: id,
    name,
    slug,
    image,
    sku,
    category,
    options,
    weight,
    unit_price: line.unitPrice,
    quantity: line.quantity,
    discount: line.discount,
    net: line.net,
    tax_rate: line.taxRate,
    tax: line.tax,
    is_replacement: 0,
  };
}
