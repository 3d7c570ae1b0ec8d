import { sumOf } from '@shared/lists/sums';
import {
  priceOrder,
  type Discount,
  type LineToPrice,
  type Pricing,
  type PricingRules,
  type Taxed,
} from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { Refusal } from '@server/platform/errors/refusal';
import { addedUp, byKind, negated, someOf, type Portion } from '@server/sales/books/portions';
import { addedLine, portionOf } from '@server/sales/changes/added-line';
import type { OrderChange } from '@server/sales/changes/apply-change';
import { isGoods } from '@server/sales/orders/is-goods';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { SHIPPING, shippingPortions } from '@server/selling/checkout/line-rows';
import {
  heldOf,
  isShippingRefunded,
  unitsGained,
  unitsKept,
  type DraftLine,
  type Editable,
} from './draft';
import type { Discounts } from './order-discount';
type Priced = Pick<OrderChange, 'lines' | 'edited'>;

interface Kept extends LineToPrice {
  id: string;
}

/**
 * Prices the units that the customer keeps, before and after the edit, and gives each line the
 * difference. So what was refunded or has come back stays as it was booked.
 */
export function priceEdit(
  editable: Editable,
  draft: DraftLine[],
  discounts: Discounts,
  shippingPrice: number,
): Priced {
  const { order } = editable;
  const isFrozen = isShippingRefunded(editable);
  if (isFrozen && shippingPrice !== order.shipping_price) {
    const problem = msg('Shipping was refunded on order {number}, so its price cannot change', {
      number: order.number,
    });
    throw new Refusal('move_not_allowed', problem);
  }

  const keptOf = unitsKept(editable);
  const toPrice = (line: OrderLineRow, gained = 0): Kept[] => {
    const { id, unit_price: unitPrice, tax_rate: taxRate } = line;
    const quantity = keptOf(line) + gained;
    return quantity > 0 ? [{ id, unitPrice, taxRate, quantity }] : [];
  };
  const priceAfter = (some: DraftLine[], discount: Discount | null): Pricing<Kept> =>
    priceOrder(
      some.flatMap((one) => toPrice(one.line, unitsGained(one))),
      rulesOf(editable, isFrozen ? 0 : shippingPrice),
      discount,
    );
  const ordered = draft.filter(({ line }) => !line.is_replacement);
  const before = priceOrder(
    ordered.flatMap(({ was }) => (was ? toPrice(was) : [])),
    rulesOf(editable, isFrozen ? 0 : order.shipping_price),
    discounts.before,
  );
  const after = priceAfter(ordered, discounts.after);

  const parts = draft.map((one) => {
    const [held = portionOf({ ...one.line, quantity: 0, net: 0, tax: 0 })] = heldOf(
      editable,
      one.line,
    );
    const next = one.line.is_replacement
      ? keptOfReplacement(held, one, order)
      : keptAfter(editable, held, one, [before, after]);
    return changedLine(editable, one, held, next);
  });
  const hasOrdered = after.lines.length > 0;
  const sharesAnew = !isFrozen && hasOrdered && parts.some(isChanged);
  if (sharesAnew || shippingPrice !== order.shipping_price) {
    // With only an exchange's goods left, shipping takes their rates of tax.
    const { shipping } = hasOrdered ? after : priceAfter(draft, null);
    parts.push(changedShipping(editable, draft, shippingPrice, shipping));
  }
  const changed = parts.filter(isChanged);
  return {
    lines: changed.flatMap(({ lines }) => lines),
    edited: changed.flatMap(({ edited }) => edited),
  };
}

const isChanged = ({ edited }: Priced): boolean => edited.length > 0;

function rulesOf(editable: Editable, shippingPrice: number): PricingRules {
  const { order, lines, sales, settings } = editable;
  const { goods, shipping } = byKind(lines, addedUp(sales));
  const isTaxed = ({ tax_rate }: Portion): boolean => tax_rate > 0;
  // The setting may have changed since. Where the order shows what it was, that holds.
  const shown = shipping.some(isTaxed) ? 'goods' : 'none';
  return {
    taxRate: 0,
    pricesIncludeTax: order.prices_include_tax === 1,
    shippingPrice,
    freeShippingAbove: null,
    shippingTax: shipping.length > 0 && goods.some(isTaxed) ? shown : settings.shippingTax,
  };
}

/** The goods of an exchange only lose units, each with its share of the price. */
function keptOfReplacement(held: Portion, one: DraftLine, order: OrderRow): Portion {
  if (one.paid) return { ...one.paid, line_id: one.line.id };
  if (unitsGained(one) === 0) return held;
  const removed = someOf(held, -unitsGained(one), order);
  return addedUp([held, negated(removed)])[0] ?? { ...held, quantity: 0, net: 0, tax: 0 };
}

/** What a line is to hold. One that keeps no unit gives up exactly what it has. */
function keptAfter(
  { order, sales }: Editable,
  held: Portion,
  one: DraftLine,
  pricings: Pricing<Kept>[],
): Portion {
  const { line } = one;
  const quantity = held.quantity + unitsGained(one);
  if (quantity === 0 && held.quantity === 0) return held;
  const [before, after] = pricings.map(({ lines }) => lines.find(({ id }) => id === line.id));
  const next = (figure: 'net' | 'tax'): number =>
    after ? held[figure] + after[figure] - (before?.[figure] ?? 0) : 0;
  // Rounding can ask a cent more tax of a line than it has.
  const tax = Math.max(next('tax'), 0);
  const net = order.prices_include_tax ? next('net') + next('tax') - tax : next('net');

  const hadGoodwill = sales.some(
    (entry) => entry.line_id === line.id && entry.cause === 'refund' && entry.quantity === 0,
  );
  if (hadGoodwill && (quantity === 0 || net < 0)) {
    throw new Refusal(
      'move_not_allowed',
      msg(
        'A part of the price of {name} was paid back, so an edit cannot take it off. Refund it instead.',
        {
          name: labelOfRow(line),
        },
      ),
    );
  }
  return { line_id: line.id, tax_rate: line.tax_rate, quantity, net: Math.max(net, 0), tax };
}

function changedLine(
  { order }: Editable,
  { line }: DraftLine,
  held: Portion,
  next: Portion,
): Priced {
  const edited = addedUp([negated(held), next]);
  const net = line.net + sumOf(edited, 'net');
  const tax = line.tax + sumOf(edited, 'tax');
  const discount = line.unit_price * line.quantity - (order.prices_include_tax ? net + tax : net);
  return { lines: [{ ...line, net, tax, discount }], edited };
}

function changedShipping(
  editable: Editable,
  draft: DraftLine[],
  price: number,
  shares: Taxed[],
): Priced {
  const lines = [...editable.lines, ...draft.map(({ line }) => line)];
  const line = lines.find((one) => !isGoods(one)) ?? {
    ...addedLine({ order: editable.order, lines }, SHIPPING, 0, { unit_price: 0, tax_rate: 0 }),
    kind: 'shipping',
  };
  const [net, tax] = [sumOf(shares, 'net'), sumOf(shares, 'tax')];
  return {
    lines: [{ ...line, unit_price: price, quantity: price > 0 ? 1 : 0, net, tax }],
    edited: addedUp([...heldOf(editable, line).map(negated), ...shippingPortions(line.id, shares)]),
  };
}
