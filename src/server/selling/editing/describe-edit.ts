import { PACKED_STATUSES } from '@shared/api/sales/order-terms';
import { asList, asMoment, asMoney, msg, type Phrase, type Value } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { methodName } from '@server/sales/delivery/delivery-plan';
import { sumsByRate } from '@server/sales/invoices/issuing/invoice-lines';
import { termsOf } from '@server/sales/orders/order-delivery';
import type { OrderRow } from '@server/sales/orders/tables';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { unitsGained, type DraftLine, type Editable } from './planning/draft';
import type { EditPlan } from './planning/plan-edit';
import { needsRepacking } from './repack';
/** Each thing that an edit changes, with its before and after. Empty if it changes nothing. */
export function describeChanges({ order, settings }: Editable, plan: EditPlan): Phrase[] {
  const { after } = plan;
  const money = (minor: number): Value => asMoney(minor, order.currency);
  const differs = (column: keyof OrderRow): boolean => order[column] !== after[column];
  const both = (word: (row: OrderRow) => Value): [Value, Value] => [word(order), word(after)];
  const row = (what: Phrase, [before, now]: [Value, Value]): Phrase =>
    msg('{what}: {before} → {after}', { what, before, after: now });
  const sum = (
    what: Phrase,
    column: 'shipping_price' | 'discount_price' | 'tax_price' | 'total_price',
  ): Phrase | false =>
    differs(column) &&
    row(
      what,
      both((one) => money(one[column])),
    );
  const wayOf = (one: OrderRow): Value => {
    const name = methodName({ name: termsOf(one).name, kind: one.delivery_kind });
    return one.slot_start
      ? asList([name, asMoment(one.slot_start, settings.timeZone)], 'plain')
      : name;
  };

  return [
    ...plan.draft.map((one) => describeLine(one, money)),
    (differs('delivery_method_id') || differs('slot_start')) &&
      row(msg('Delivery method'), both(wayOf)),
    differs('shipping_address') && after.shipping_address !== null && msg('New shipping address'),
    differs('billing_address') &&
      (after.billing_address ? msg('New billing address') : msg('Billing address removed')),
    sum(msg('Shipping'), 'shipping_price'),
    sum(msg('Discount'), 'discount_price'),
    plan.draft.some(({ was, line }) => was && was.tax_rate !== line.tax_rate) &&
      sum(msg('Tax'), 'tax_price'),
    sum(msg('Total'), 'total_price'),
  ].filter((change) => change !== false);
}

function describeLine({ was, line }: DraftLine, money: (minor: number) => Value): Phrase | false {
  const name = labelOfRow(line);
  const { quantity } = line;
  if (!was) {
    const price = money(line.unit_price);
    return msg('Added: {quantity, number} × {name} at {price}', { quantity, name, price });
  }
  if (quantity === 0)
    return msg('Removed: {quantity, number} × {name}', { quantity: was.quantity, name });
  if (quantity === was.quantity && line.unit_price === was.unit_price) return false;
  return msg('{name}: {had, number} × {was} → {quantity, number} × {price}', {
    name,
    had: was.quantity,
    was: money(was.unit_price),
    quantity,
    price: money(line.unit_price),
  });
}

/** What staff have to know or see to, if they save the edit. */
export function warningsOf({ order }: Editable, plan: EditPlan, waiting: ShipmentRow[]): Phrase[] {
  const { after, discountTerms, shippingToday } = plan;
  const hasOtherGoods = plan.draft.some(unitsGained);
  const goesElsewhere =
    order.shipping_address !== after.shipping_address ||
    order.delivery_method_id !== after.delivery_method_id;
  return [
    plan.losesDiscount &&
      msg('The discount needs items for {minimum} or more, so it no longer applies.', {
        minimum: asMoney(discountTerms?.minimum ?? 0, order.currency),
      }),
    ...plan.stock.map(
      ({ product, backordered: count }) =>
        count > 0 &&
        msg('{count, number} × {name} will be on backorder.', { count, name: labelOfRow(product) }),
    ),
    hasOtherGoods && typeof shippingToday === 'object' && (shippingToday ?? false),
    needsRepacking(order, plan) &&
      PACKED_STATUSES.includes(order.fulfilment_status) &&
      msg('It is already packed, and goes back to be packed. Print its packing slip again.'),
    (hasOtherGoods || goesElsewhere) &&
      waiting.some(({ tracking }) => tracking) &&
      (order.delivery_kind === after.delivery_kind
        ? msg('A label has been bought for it. Check that its address and weight still fit.')
        : msg('The label that was bought for it is no longer needed. Cancel it with the carrier.')),
    order.is_invoiced === 1 &&
      sumsByRate(plan.edited).length > 0 &&
      msg('It has an invoice, so saving issues a credit note or a further invoice.'),
    order.is_invoiced === 1 &&
      order.billing_address !== after.billing_address &&
      msg('Its invoice keeps the old address. To change that too, use Replace invoice.'),
  ].filter((warning) => warning !== false);
}
