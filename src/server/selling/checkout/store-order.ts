import type { DiscountTerms } from '@shared/api/sales/discounts';
import type { Channel, PaymentMethod } from '@shared/api/sales/order-terms';
import type { BillingAddress, ShownTotal } from '@shared/api/sales/orders';
import { toMinor } from '@shared/money/money';
import { paypalObstacle } from '@shared/orders/paypal-obstacle';
import { discountOf, itemsPriceOf, type Discount } from '@shared/money/pricing';
import type { Language } from '@shared/words/languages';
import { asMoney, msg } from '@shared/words/phrase';
import { moveAllStock, type StockMove } from '@server/catalogue/stock/ledger';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { bookSale } from '@server/sales/books/book-sale';
import { priceTakenAtOnce, type Cart } from '@server/sales/delivery/quote';
import { claimDiscount } from '@server/sales/discounts/use-discount';
import { isGoods } from '@server/sales/orders/is-goods';
import { COLLECTED_AT_ONCE, COLLECTED_TAX_FREE } from '@server/sales/orders/order-delivery';
import { recordEvent } from '@server/sales/orders/order-history';
import { ensureTotalAllowed } from '@server/sales/orders/order-limits';
import type { OrderDiscount, OrderRow } from '@server/sales/orders/tables';
import { orderSearchText } from '@server/sales/views/search-text';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { bookDelivery, type BookedDelivery, type DeliveryWish } from './book-delivery';
import { toLineRows } from './line-rows';
import type { Line } from './order-lines';

/** An order of any channel, before it has a price. */
export interface OrderDraft extends Pick<Cart<Line>, 'isTaxExempt' | 'agreedShipping'> {
  channel: Channel;
  /** The customer's. Left out, it is the store's. */
  language?: Language;
  /** The id is that of the account that may see it. At the counter there may be no name or address. */
  customer: { id: string | null; name: string; email: string };
  /** A guest may have typed an account's address, so no refusal may rest on that account alone. */
  isGuest?: boolean;
  /** Their record, if they have one. */
  customerId?: string;
  billingAddress?: BillingAddress | null;
  /** Their products are locked, and have the stock. */
  lines: Line[];
  /** Left out if the goods are taken at once, as at the counter. */
  delivery?: DeliveryWish;
  /** With no delivery: it is packed unpaid, and paid when it is collected. */
  paysOnCollection?: boolean;
  note?: string;
  paymentMethod: PaymentMethod;
  /** The shopper chose to pay online, and PayPal is on. */
  paysOnline?: boolean;
  discountCode?: string;
  /** What staff take off, if there is no code. */
  staffDiscount?: Discount;
  /** Set if it is left on account. It then counts as sold at once. */
  dueOn?: string;
  shownTotal?: ShownTotal;
  /** Marks a sample order. Samples bring their own numbers, so real ones start at 1001. */
  sampleNumber?: number;
}

/** The settings, which stay as they are until the transaction ends. Take them before any row. */
export async function holdSettings(tx: Transaction): Promise<StoredSettings> {
  await tx.lock('settings', 'shared');
  return readSettings(tx);
}

/** Prices the order, takes its stock and stores it. */
export async function storeOrder(
  tx: Transaction,
  settings: StoredSettings,
  draft: OrderDraft,
  stamp: Stamp,
): Promise<OrderRow> {
  const { customer, sampleNumber } = draft;
  const {
    code,
    discount,
    pricing,
    columns: delivery,
  } = await priceDraft(tx, settings, draft, stamp.at);

  const id = newId();
  const sales = draft.lines.flatMap((line) => (line.product.is_counted ? toSale(id, line) : []));
  await moveAllStock(tx, sales, stamp);

  const { lines, sold } = toLineRows(id, pricing);
  const columns: Omit<OrderRow, 'search_text'> = {
    id,
    number: sampleNumber ?? (await nextOrderNumber(tx)),
    channel: draft.channel,
    language: draft.language ?? settings.language,
    user_id: customer.id,
    customer_id: draft.customerId ?? null,
    billing_address: draft.billingAddress ? JSON.stringify(draft.billingAddress) : null,
    customer_name: customer.name,
    customer_email: customer.email,
    ...delivery,
    former_countries: null,
    customer_note: draft.note ?? '',
    payment_method: draft.paymentMethod,
    payment_status: 'unpaid',
    fulfilment_status: 'open',
    currency: settings.currency,
    items_price: pricing.itemsPrice,
    discount_id: code?.id ?? null,
    discount_code: code?.code ?? null,
    discount_terms: discount && JSON.stringify(discount),
    discount_price: pricing.discountPrice,
    prices_include_tax: toFlag(settings.pricesIncludeTax),
    shipping_price: pricing.shippingPrice,
    tax_price: pricing.taxPrice,
    total_price: pricing.totalPrice,
    balance: pricing.totalPrice,
    is_sample: toFlag(sampleNumber !== undefined),
    created_at: stamp.at,
    paid_at: null,
    delivered_at: null,
    is_cancelling: 0,
    is_disputed: 0,
    is_on_hold: 0,
    hold_reason: null,
    slip_units: null,
    is_test: 0,
    due_on: draft.dueOn ?? null,
    is_invoiced: 0,
    is_changed: 0,
    last_step_id: id,
    waits_since: stamp.at,
    pays_online: toFlag(
      !!draft.paysOnline && !paypalObstacle(pricing.totalPrice, settings.currency),
    ),
  };
  const order = { ...columns, search_text: orderSearchText(columns, lines.filter(isGoods)) };
  await tx.insertAll('orders', [order]);
  await tx.insertAll('order_lines', lines);
  const placing = { ...stamp, stepId: id };
  await recordEvent(tx, [order], { name: 'place' }, placing, () => ({ to_status: 'open' }));
  return bookSale(tx, order, lines, sold, stamp);
}

interface PricedDraft extends BookedDelivery {
  code: (DiscountTerms & { id: string }) | null;
  discount: OrderDiscount | null;
}

async function priceDraft(
  tx: Transaction,
  settings: StoredSettings,
  draft: OrderDraft,
  at: number,
): Promise<PricedDraft> {
  const { lines, discountCode, staffDiscount, customer, delivery, shownTotal = {} } = draft;
  const use = discountCode && {
    code: discountCode,
    userId: draft.isGuest ? null : customer.id,
    email: customer.email,
    at,
  };
  const code = use ? await claimDiscount(tx, settings, use, itemsPriceOf(lines)) : null;
  const byStaff = staffDiscount ? { ...staffDiscount, minimum: 0 } : null;
  const discount = code ? termsToKeep(code, settings.currency) : byStaff;
  const { isTaxExempt, agreedShipping } = draft;
  const cart = { lines, discount, isTaxExempt, agreedShipping };
  const booked = delivery
    ? await bookDelivery(tx, settings, delivery, cart, at)
    : withoutMethod(settings, cart, draft);
  ensureTotalAllowed(booked.pricing.totalPrice, settings.currency);
  ensureTotalAsShown(booked.pricing.totalPrice, shownTotal, settings.currency);
  return { ...booked, code, discount };
}

const termsToKeep = (code: DiscountTerms, currency: string): OrderDiscount => ({
  ...discountOf(code, currency),
  minimum: toMinor(code.minimum, currency),
});

function withoutMethod(
  settings: StoredSettings,
  cart: Cart<Line>,
  { paysOnCollection = false }: OrderDraft,
): BookedDelivery {
  const collected = cart.isTaxExempt ? COLLECTED_TAX_FREE : COLLECTED_AT_ONCE;
  const columns = {
    ...collected,
    shipping_address: null,
    pays_on_delivery: toFlag(paysOnCollection),
  };
  return { pricing: priceTakenAtOnce(cart, settings), columns };
}

function ensureTotalAsShown(total: number, shown: ShownTotal, currency: string): void {
  if (shown.totalPrice === undefined) return;
  // A program that works the total out for itself may round differently.
  const tolerance = shown.isTotalExact ? 0 : 1;
  const isOff = Math.abs(toMinor(shown.totalPrice, currency) - total) > tolerance;
  if (isOff || (shown.currency ?? currency) !== currency) {
    throw new Refusal(
      'price_changed',
      msg('Prices have changed: the total is now {total}. Please check your order.', {
        total: asMoney(total, currency),
      }),
    );
  }
}

const countOrder = compiledOnce((db) =>
  db
    .updateTable('counters')
    .set((eb) => ({ value: eb('value', '+', 1) }))
    .where('name', '=', 'order_number')
    .returning('value'),
);

async function nextOrderNumber(tx: Transaction): Promise<number> {
  const [counter] = await countOrder(tx);
  if (!counter) throw new Error('The database has no order counter.');
  return counter.value;
}

const toSale = (orderId: string, { product, quantity, mayFallShort }: Line): StockMove => ({
  productId: product.id,
  change: -quantity,
  reason: 'sale',
  orderId,
  mayFallShort,
});
