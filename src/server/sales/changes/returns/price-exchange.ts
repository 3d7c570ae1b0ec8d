import type { NewReturn } from '@shared/api/sales/returns';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { priceOrder } from '@shared/money/pricing';
import type { ProductWithFamily } from '@server/catalogue/products/product-view';
import type { OrderBooks } from '@server/sales/books/order-books';
import { addedUp, negated, someOf, type Portion } from '@server/sales/books/portions';
import {
  addedLine,
  isLikeForLike,
  priceUnder,
  productOnSale,
  type UnitPrice,
} from '@server/sales/changes/added-line';
import type { Products } from '@server/sales/changes/change-stock';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import type { Returned } from './price-returned';

export interface NewLine {
  line: OrderLineRow;
  /** It costs what was paid for the units that it replaces. */
  keepsPrice: boolean;
}

/** What the new goods are priced by. */
export interface Catalogue {
  products: Products;
  settings: StoredSettings;
}

/** The lines that an exchange adds. Each returned unit passes its price on to one new unit at most. */
export function priceExchange(
  books: OrderBooks,
  catalogue: Catalogue,
  returned: Returned[],
  wanted: NewReturn['exchange'],
): NewLine[] {
  const { order } = books;
  const unclaimed = [...groupBy(returned, ({ line }) => line.id).values()].flatMap((parts) =>
    addedUp(parts.map(({ portion }) => portion)).map((rest) => ({ line: parts[0].line, rest })),
  );
  const added: NewLine[] = [];
  function add(product: ProductWithFamily, units: number, price: UnitPrice, paid?: Portion): void {
    const lines = [...books.lines, ...added.map(({ line }) => line)];
    const line: OrderLineRow = {
      ...addedLine({ order, lines }, product, units, price),
      is_replacement: 1,
    };
    added.push({ line: paid ? pricedAt(order, line, paid) : line, keepsPrice: !!paid });
  }

  for (const [id, parts] of groupBy(wanted, ({ _id }) => _id)) {
    const product = productOnSale(catalogue.products, id);
    let units = sumOf(parts, 'quantity');
    for (const old of unclaimed.filter(({ line }) =>
      isLikeForLike(order, catalogue, line, product),
    )) {
      const quantity = Math.min(units, old.rest.quantity);
      if (quantity === 0) continue;
      const paid = someOf(old.rest, quantity, order);
      add(product, quantity, old.line, paid);
      old.rest = addedUp([old.rest, negated(paid)])[0] ?? { ...paid, quantity: 0 };
      units -= quantity;
    }
    if (units > 0) add(product, units, priceUnder(order, catalogue.settings, product));
  }
  return withTodaysTax(order, added);
}

function pricedAt(
  order: OrderRow,
  line: OrderLineRow,
  { net, tax }: Pick<Portion, 'net' | 'tax'>,
): OrderLineRow {
  const charged = order.prices_include_tax ? net + tax : net;
  return { ...line, net, tax, discount: line.unit_price * line.quantity - charged };
}

/** The lines that keep no price are priced together, as a sale of their own would be. */
function withTodaysTax(order: OrderRow, added: NewLine[]): NewLine[] {
  const { lines } = priceOrder(
    added
      .filter(({ keepsPrice }) => !keepsPrice)
      .map(({ line }) => ({
        line,
        unitPrice: line.unit_price,
        quantity: line.quantity,
        taxRate: line.tax_rate,
      })),
    {
      taxRate: 0,
      pricesIncludeTax: order.prices_include_tax === 1,
      shippingPrice: 0,
      freeShippingAbove: null,
      shippingTax: null,
    },
  );
  return [
    ...added.filter(({ keepsPrice }) => keepsPrice),
    ...lines.map((priced) => ({ line: pricedAt(order, priced.line, priced), keepsPrice: false })),
  ];
}
