import type { ZoneTax } from '@shared/api/delivery/zones';
import { toRate, withOtherTax } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import type { ProductRow } from '@server/catalogue/products/tables';
import { Refusal } from '@server/platform/errors/refusal';
import { cancelledOf } from '@server/sales/books/standing';
import { priceUnder, type UnitPrice } from '@server/sales/changes/added-line';
import { rateUnder } from '@server/sales/delivery/destination';
import { isTaxedAlike } from '@server/sales/delivery/readdress';
import { isPartlySent } from '@server/sales/orders/moves';
import { termsOf } from '@server/sales/orders/order-delivery';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { DraftLine, Editable } from './draft';
type Taxed = Pick<ProductRow, 'price' | 'tax_rate'>;

/** A line's unit price and rate as they would be at the shop's own tax. */
export function priceAtHome(editable: Editable, line: OrderLineRow): UnitPrice {
  const { order, settings, products } = editable;
  const { tax = null } = termsOf(order);
  if (tax === null) return { unit_price: line.unit_price, tax_rate: line.tax_rate };

  const product = products.get(line.product_id);
  const tax_rate = product?.tax_rate ?? toRate(settings.taxRate);
  if (!order.prices_include_tax) return { unit_price: line.unit_price, tax_rate };
  // Taking tax out of a price and putting it back can miss by a cent.
  const isListPrice = (listed: Taxed): boolean =>
    settings.pricesIncludeTax && priceUnder(order, settings, listed).unit_price === line.unit_price;
  const unit_price =
    product && isListPrice(product)
      ? product.price
      : withOtherTax(line.unit_price, line.tax_rate, tax_rate);
  return { unit_price, tax_rate };
}

/** The draft as it is sold under another zone's tax. A price that includes tax keeps its net part. */
export function retax(editable: Editable, draft: DraftLine[], tax: ZoneTax): DraftLine[] {
  const { order, sales } = editable;
  if (isTaxedAlike(termsOf(order).tax ?? null, tax)) return draft;
  const hasHistory = sales.some(({ cause }) => cause === 'refund' || cause === 'return');
  if (hasHistory || cancelledOf(sales).length > 0 || isPartlySent(order)) {
    throw new Refusal(
      'delivery_refused',
      msg(
        'Order {number} would be taxed differently, which cannot be once a part has left or was refunded. Cancel what has not left, and make a new order.',
        { number: order.number },
      ),
    );
  }

  return draft.map(({ was, line }) => {
    if (line.quantity === 0) return { was, line };
    const home = priceAtHome(editable, line);
    const tax_rate = rateUnder(tax, home.tax_rate);
    const unit_price = order.prices_include_tax
      ? withOtherTax(home.unit_price, home.tax_rate, tax_rate)
      : home.unit_price;
    return { was, line: { ...line, unit_price, tax_rate } };
  });
}
