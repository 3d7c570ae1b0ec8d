import type { Portion } from '../books/portions';
import { termsOf } from '../orders/order-delivery';
import { toRate, withOtherTax } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { ProductWithFamily } from '@server/catalogue/products/product-view';
import type { ProductRow } from '@server/catalogue/products/tables';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderBooks } from '@server/sales/books/order-books';
import { rateUnder } from '@server/sales/delivery/destination';
import type { DeliveryColumns } from '@server/sales/orders/order-delivery';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import type { Products } from './change-stock';

export type UnitPrice = Pick<OrderLineRow, 'unit_price' | 'tax_rate'>;

type TaxedOrder = DeliveryColumns & Pick<OrderRow, 'prices_include_tax'>;

/**
 * One of the shop's prices of today, as this order pays it: at the rate of its zone or exemption,
 * and with or without tax as its other prices are.
 */
export function priceUnder(
  order: TaxedOrder,
  settings: StoredSettings,
  { price, tax_rate }: Pick<ProductRow, 'price' | 'tax_rate'>,
): UnitPrice {
  const homeRate = tax_rate ?? toRate(settings.taxRate);
  const rate = rateUnder(termsOf(order).tax ?? null, homeRate);
  const [held, toHold] = [settings.pricesIncludeTax, order.prices_include_tax];
  return {
    unit_price: withOtherTax(price, held ? homeRate : 0, toHold ? rate : 0),
    tax_rate: rate,
  };
}

/** The product, if a change may add it to an order. */
export function productOnSale(products: Products, id: string): ProductWithFamily {
  const product = products.get(id);
  if (product?.status === 'published') return product;
  throw new Refusal(
    'product_unavailable',
    product
      ? msg('{name} is not on sale', { name: labelOfRow(product) })
      : msg('A product that you added no longer exists'),
  );
}

/** Whether the product is a variant of the line's at the same list price: that of then, or of today. */
export function isLikeForLike(
  order: OrderRow,
  { products, settings }: { products: Products; settings: StoredSettings },
  line: OrderLineRow,
  product: ProductWithFamily,
): boolean {
  const sold = products.get(line.product_id);
  // A deleted variant is known only by its family's address.
  if (sold ? sold.family_id !== product.family_id : line.slug !== product.slug) return false;
  const isAlike = (a: UnitPrice, b: UnitPrice): boolean =>
    a.unit_price === b.unit_price && a.tax_rate === b.tax_rate;
  const today = priceUnder(order, settings, product);
  return isAlike(today, line) || (!!sold && isAlike(today, priceUnder(order, settings, sold)));
}

type Described = Pick<
  ProductWithFamily,
  'id' | 'name' | 'slug' | 'image' | 'sku' | 'category' | 'options' | 'weight'
>;

/** A new line to follow `lines`. Its discount, net and tax are zero until it is priced. */
export function addedLine(
  { order, lines }: Pick<OrderBooks, 'order' | 'lines'>,
  { id, name, slug, image, sku, category, options, weight }: Described,
  quantity: number,
  { unit_price, tax_rate }: UnitPrice,
): OrderLineRow {
  return {
    id: newId(),
    order_id: order.id,
    position: Math.max(-1, ...lines.map(({ position }) => position)) + 1,
    kind: 'product',
    product_id: id,
    ...{ name, slug, image, sku, category, options, weight },
    ...{ unit_price, tax_rate, quantity, discount: 0, net: 0, tax: 0 },
    is_replacement: 0,
  };
}

/** All that a line of goods sells. */
export const portionOf = ({ id, tax_rate, quantity, net, tax }: OrderLineRow): Portion => ({
  line_id: id,
  tax_rate,
  quantity,
  net,
  tax,
});
