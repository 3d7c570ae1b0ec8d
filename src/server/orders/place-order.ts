import { LIMITS } from '@shared/limits';
import { formatMoney, toMajor, toMinor } from '@shared/money';
import { priceOrder, pricingRulesOf, type PricedLine } from '@shared/pricing';
import type { NewOrder, OrderAnswer } from '@shared/schemas/orders';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import { toFlag, type OrderLineRow, type OrderRow } from '../db/tables';
import { once, type Repeatable } from '../idempotency';
import { queueConfirmation } from '../mail/queue-mail';
import { Refusal } from '../refusal';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { moveStock } from '../stock/ledger';
import { signInRequired } from '../users/sessions';
import { recordEvents } from './order-history';
import { lockLines, type Line } from './order-lines';
import { orderSearchText } from './order-search';
import { viewOrder } from './order-view';

export function placeOrder(
  shop: Shop,
  userId: string,
  newOrder: NewOrder,
  request: Repeatable | null,
): Promise<OrderAnswer> {
  const at = shop.now();
  return shop.db.write((tx) =>
    once(tx, request, at, async () => {
      const order = await createOrder(tx, newOrder, { userId, at });
      return { message: 'Order placed', order: await viewOrder(tx, order) };
    }),
  );
}

interface Placing {
  userId: string;
  at: number;
  /** Marks a sample order. Samples bring their own numbers, so real ones start at 1001. */
  sampleNumber?: number;
}

/** Prices the order, takes its stock and stores it. */
export async function createOrder(
  tx: Transaction,
  newOrder: NewOrder,
  { userId, at, sampleNumber }: Placing,
): Promise<OrderRow> {
  await tx.lock('settings', 'shared');
  const settings = await readSettings(tx);
  const customer = await tx
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('id', '=', userId)
    .forKeyShare()
    .executeTakeFirstOrThrow(signInRequired);

  const pricing = priceOrder(await lockLines(tx, newOrder.orderItems), pricingRulesOf(settings));
  ensureAcceptableTotal(pricing.totalPrice, newOrder.totalPrice, settings.currency);

  const id = newId();
  const stamp = { author: customer, at };
  for (const { product, quantity } of pricing.lines.filter((line) => line.product.is_counted)) {
    const sale = { productId: product.id, change: -quantity, reason: 'sale', orderId: id } as const;
    await moveStock(tx, sale, stamp);
  }

  const lines = pricing.lines.map((line, position) => toLineRow(id, position, line));
  const columns: Omit<OrderRow, 'search_text'> = {
    id,
    number: sampleNumber ?? (await nextOrderNumber(tx)),
    channel: 'web',
    user_id: customer.id,
    customer_name: customer.name,
    customer_email: customer.email,
    shipping_address: JSON.stringify(newOrder.shippingAddress),
    tracking: null,
    payment_method: newOrder.paymentMethod,
    payment_status: 'unpaid',
    fulfilment_status: 'open',
    currency: settings.currency,
    items_price: pricing.itemsPrice,
    shipping_price: pricing.shippingPrice,
    tax_price: pricing.taxPrice,
    total_price: pricing.totalPrice,
    is_sample: toFlag(sampleNumber !== undefined),
    created_at: at,
    paid_at: null,
    delivered_at: null,
    is_cancelling: 0,
    last_step_id: id,
  };
  const order = { ...columns, search_text: orderSearchText(columns, lines) };
  await tx.insertInto('orders').values(order).execute();
  await tx.insertInto('order_lines').values(lines).execute();
  await recordEvents(tx, [{ order_id: id, move: 'place', to_status: 'open' }], {
    ...stamp,
    stepId: id,
  });
  await queueConfirmation(tx, order, at);
  return order;
}

function ensureAcceptableTotal(total: number, shown: number | undefined, currency: string): void {
  const format = (minor: number): string => formatMoney(toMajor(minor, currency), currency);
  if (total > LIMITS.orderTotal) {
    throw new Refusal('invalid_input', `An order may come to at most ${format(LIMITS.orderTotal)}`);
  }
  if (shown !== undefined && Math.abs(toMinor(shown, currency) - total) > 1) {
    throw new Refusal(
      'price_changed',
      `Prices have changed: the total is now ${format(total)}. Please check your order.`,
    );
  }
}

async function nextOrderNumber(tx: Transaction): Promise<number> {
  const { value } = await tx
    .updateTable('counters')
    .set((eb) => ({ value: eb('value', '+', 1) }))
    .where('name', '=', 'order_number')
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

function toLineRow(orderId: string, position: number, line: PricedLine<Line>): OrderLineRow {
  const { id, name, slug, image, sku, category, options } = line.product;
  return {
    order_id: orderId,
    position,
    product_id: id,
    name,
    slug,
    image,
    sku,
    category,
    options,
    unit_price: line.unitPrice,
    quantity: line.quantity,
    tax_rate: line.taxRate,
    tax: line.tax,
  };
}
