import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import type { Taxed } from '@shared/money/pricing';
import { parseOptions } from '@server/catalogue/products/product-view';
import type { OrderBooks } from '@server/sales/books/order-books';
import { addedUp, type Portion } from '@server/sales/books/portions';
import type { InvoiceLine } from '@server/sales/invoices/tables';
import { isGoods } from '@server/sales/orders/is-goods';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';

/** What the entries come to at each rate, highest first, without the rates that come to nothing. */
export function sumsByRate(entries: Pick<Portion, 'tax_rate' | 'net' | 'tax'>[]): Taxed[] {
  return [...groupBy(entries, ({ tax_rate }) => String(tax_rate)).values()]
    .map((alike) => ({
      taxRate: alike[0].tax_rate,
      net: sumOf(alike, 'net'),
      tax: sumOf(alike, 'tax'),
    }))
    .filter(({ net, tax }) => net !== 0 || tax !== 0)
    .sort((a, b) => b.taxRate - a.taxRate);
}

/** The entries by line and rate, in the order's own sequence, with shipping last. */
export function toInvoiceLines({ order, lines }: OrderBooks, entries: Portion[]): InvoiceLine[] {
  const byLine = groupBy(addedUp(entries), ({ line_id }) => line_id);
  return lines
    .toSorted((a, b) => Number(isGoods(b)) - Number(isGoods(a)))
    .flatMap((line) => byLine.get(line.id)?.map((part) => toInvoiceLine(order, line, part)) ?? [])
    .filter(({ quantity, net, tax }) => quantity !== 0 || net !== 0 || tax !== 0);
}

function toInvoiceLine(order: OrderRow, line: OrderLineRow, portion: Portion): InvoiceLine {
  const { tax_rate: taxRate, net, tax } = portion;
  const quantity = isGoods(line) ? portion.quantity : 0;
  const discount = line.unit_price * quantity - (order.prices_include_tax ? net + tax : net);
  // An edit can move a discount from line to line, which no price for each unit explains.
  const discountEach = discount / quantity;
  const isPerUnit = discountEach >= 0 && discountEach <= line.unit_price;
  return {
    kind: line.kind,
    name: isGoods(line) ? line.name : '',
    options: parseOptions(line.options),
    sku: line.sku,
    quantity,
    unitPrice: isPerUnit ? line.unit_price : null,
    discount: isPerUnit ? discount : 0,
    taxRate,
    net,
    tax,
  };
}
