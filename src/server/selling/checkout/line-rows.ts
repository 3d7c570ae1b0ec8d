import { sumOf } from '@shared/lists/sums';
import type { PricedLine, Pricing } from '@shared/money/pricing';
import { newId } from '@server/platform/db/ids/ids';
import type { Portion } from '@server/sales/books/portions';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { Line } from './order-lines';

/** What describes no product, for a line that has none. */
export const NO_PRODUCT = { slug: '', image: '', sku: '', category: '', options: '[]', weight: 0 };

/** A priced order's lines, its shipping last, and what each of them sells at each rate. */
export function toLineRows(
  orderId: string,
  { lines, shipping, shippingPrice }: Pricing<Line>,
): { lines: OrderLineRow[]; sold: Portion[] } {
  const goods = lines.map((line, position) => toLineRow(orderId, position, line));
  const sold = goods.map(({ id, tax_rate, quantity, net, tax }) => ({
    line_id: id,
    tax_rate,
    quantity,
    net,
    tax,
  }));
  if (shippingPrice === 0) return { lines: goods, sold };

  const shippingLine = toLineRow(orderId, goods.length, {
    kind: 'shipping',
    // eslint-disable-next-line words/no-bare-text -- Never shown: shipping is told by its kind.
    product: { id: '', name: 'Shipping', is_counted: 0, ...NO_PRODUCT },
    unitPrice: shippingPrice,
    quantity: 1,
    discount: 0,
    net: sumOf(shipping, 'net'),
    taxRate: 0,
    tax: sumOf(shipping, 'tax'),
  });
  const shipped = shipping.map(({ taxRate, net, tax }, index) => ({
    line_id: shippingLine.id,
    tax_rate: taxRate,
    quantity: index === 0 ? 1 : 0,
    net,
    tax,
  }));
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
  };
}
