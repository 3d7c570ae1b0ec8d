import { randomUUID } from 'node:crypto';
import { toPayPalValue } from '@shared/money/paypal-currencies';
import { msg, type Phrase } from '@shared/words/phrase';
import { sayIn } from '@shared/words/say';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import type { Money } from './answers';
import { fitted } from './fitted';
import type { Shipping } from './shipping';

type Sum = 'items' | 'discount' | 'shipping' | 'tax' | 'total';

export interface Purchase {
  shopName: string;
  order: Pick<
    OrderRow,
    'id' | 'number' | 'currency' | 'language' | 'prices_include_tax' | 'balance' | `${Sum}_price`
  >;
  lines: Pick<OrderLineRow, 'name' | 'options' | 'sku' | 'unit_price' | 'quantity'>[];
  /** Invoice ids that PayPal holds for this order: of earlier balances, and of captures that failed. */
  earlierCaptures: number;
  /** The buyer cannot change it at PayPal. Without it, PayPal asks for no address. */
  shipping?: Shipping;
}

interface PurchaseUnit {
  custom_id: string;
  invoice_id: string;
  description: string;
  shipping?: Shipping;
  amount: Money & {
    breakdown?: Partial<Record<'item_total' | 'discount' | 'shipping' | 'tax_total', Money>>;
  };
  items?: { name: string; sku?: string; quantity: string; unit_amount: Money }[];
}

export interface OrderRequest {
  intent: 'CAPTURE';
  purchase_units: [PurchaseUnit];
  application_context: Record<string, string>;
}

const forBuyer = ({ language }: Purchase['order'], phrase: Phrase): string =>
  sayIn({ language, country: null }, phrase);

/** What PayPal is asked to collect. The balance must be one that it can take. */
export function orderRequestOf(purchase: Purchase): OrderRequest {
  const { shopName, order, shipping } = purchase;
  const unit: PurchaseUnit = {
    custom_id: order.id,
    invoice_id: invoiceIdOf(purchase),
    description: forBuyer(order, msg('Order {number}', { number: order.number })),
    ...amountsOf(purchase),
    shipping,
  };
  return {
    intent: 'CAPTURE',
    purchase_units: [unit],
    // Its successor sits under `payment_source.paypal`, which would name the wallet for cards too.
    application_context: {
      brand_name: fitted(shopName),
      shipping_preference: shipping ? 'SET_PROVIDED_ADDRESS' : 'NO_SHIPPING',
      user_action: 'PAY_NOW',
    },
  };
}

/** An order that is never shown to anyone, to hear whether PayPal would take one. */
export function trialOrderOf(currency: string): OrderRequest {
  const id = `trial-${randomUUID()}`;
  const amount = { currency_code: currency, value: '100' };
  // eslint-disable-next-line words/no-bare-text -- No buyer ever sees it.
  const unit = { custom_id: id, invoice_id: id, description: 'A test of the account', amount };
  return { intent: 'CAPTURE', purchase_units: [unit], application_context: {} };
}

/**
 * Numbers repeat in another shop on the same account, and ids do not. Attempts share the invoice,
 * so that PayPal too can block a second payment, until a capture may have used it up.
 */
export function invoiceIdOf({
  order,
  earlierCaptures,
}: Pick<Purchase, 'order' | 'earlierCaptures'>): string {
  return `${order.number}-${order.id}${earlierCaptures > 0 ? `-${earlierCaptures + 1}` : ''}`;
}

function amountsOf({ order, lines }: Purchase): Pick<PurchaseUnit, 'amount' | 'items'> {
  const { currency } = order;
  const money = (minor: number): Money => {
    const value = toPayPalValue(minor, currency);
    if (value === null)
      throw new RangeError(`PayPal cannot take ${minor} minor units of ${currency}.`);
    return { currency_code: currency, value };
  };

  const addedTax = order.prices_include_tax ? 0 : order.tax_price;
  // A whole number of forints may be made of parts that are not whole.
  const parts = [
    order.discount_price,
    order.shipping_price,
    addedTax,
    ...lines.map((line) => line.unit_price),
  ];
  // What is left after a payment or a return is the sum of no items.
  const isWhole = order.balance === order.total_price;
  if (!isWhole || parts.some((part) => toPayPalValue(part, currency) === null)) {
    return { amount: money(order.balance) };
  }
  // Tax is rounded once for the order, so it cannot be given by unit.
  const breakdown = {
    item_total: money(order.items_price),
    shipping: money(order.shipping_price),
    ...(order.discount_price > 0 && { discount: money(order.discount_price) }),
    ...(!order.prices_include_tax && { tax_total: money(addedTax) }),
  };
  return {
    amount: { ...money(order.total_price), breakdown },
    items: lines.map(({ name, options, sku, quantity, unit_price }) => ({
      name: fitted(labelOfRow({ name, options })) || forBuyer(order, msg('Item')),
      sku: fitted(sku) || undefined,
      quantity: String(quantity),
      unit_amount: money(unit_price),
    })),
  };
}
