import { sumOf, sumOver } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { discountOf, goodsValueOf, toRate, type Discount } from '@shared/money/pricing';
import type { Reader } from '@server/platform/db/database';
import type { OrderBooks } from '@server/sales/books/order-books';
import { totalsOf } from '@server/sales/changes/apply-change';
import { termsOf } from '@server/sales/discounts/discount-view';
import { isItem } from '@server/sales/orders/is-goods';
import type { OrderDiscount, OrderLineRow } from '@server/sales/orders/tables';
import { unitsKept, type DraftLine, type Editable } from './draft';
import { priceAtHome } from './retax';
const isDiscounted = (line: OrderLineRow): boolean => isItem(line) && !line.is_replacement;

/** What the order's own discount takes off these of its lines. */
export const discountIn = (lines: OrderLineRow[]): number =>
  sumOf(lines.filter(isDiscounted), 'discount');

/** The terms of the order's discount. An order from before these were kept gets the nearest there are. */
export async function loadDiscountTerms(
  db: Reader,
  { order, lines }: OrderBooks,
): Promise<OrderDiscount | null> {
  if (order.discount_terms) return JSON.parse(order.discount_terms) as OrderDiscount;
  const { discount_id, currency } = order;
  const { discount_price, items_price } = totalsOf(lines.filter(isDiscounted));
  if (discount_price === 0) return null;

  const codes = db.selectFrom('discounts').selectAll();
  const code = discount_id && (await codes.where('id', '=', discount_id).executeTakeFirst());
  if (code) {
    const terms = termsOf(code);
    const kept = { ...discountOf(terms, currency), minimum: toMinor(terms.minimum, currency) };
    const left = goodsValueOf([{ unitPrice: items_price, quantity: 1 }], kept);
    if (items_price - left === discount_price && items_price >= kept.minimum) return kept;
  }
  return { kind: 'percent', value: toRate((100 * discount_price) / items_price), minimum: 0 };
}

/** What comes off the units that the customer keeps. */
export type Discounts = Record<'before' | 'after', Discount | null>;

/** A refund or a return ends no discount, so the minimum counts their units too. */
export function discountsOf(
  editable: Editable,
  draft: DraftLine[],
  terms: OrderDiscount | null,
): Discounts {
  if (!terms) return { before: null, after: null };
  const before = editable.lines.filter(isDiscounted);
  const after = draft.map(({ line }) => line).filter(isDiscounted);
  const worthOf = (lines: OrderLineRow[]): number =>
    sumOver(lines, (line) => priceAtHome(editable, line).unit_price * line.quantity);

  const keptOf = unitsKept(editable);
  const spent = sumOver(before, (line) =>
    Math.round((line.discount * (line.quantity - keptOf(line))) / line.quantity),
  );
  const value = terms.kind === 'amount' ? Math.max(terms.value - spent, 0) : terms.value;
  const discount = { kind: terms.kind, value };

  const wasGiven = sumOf(before, 'discount') > 0 || worthOf(before) >= terms.minimum;
  const least = wasGiven ? Math.min(terms.minimum, worthOf(before)) : terms.minimum;
  return { before: wasGiven ? discount : null, after: worthOf(after) >= least ? discount : null };
}
