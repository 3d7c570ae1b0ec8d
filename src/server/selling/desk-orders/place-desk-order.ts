import { z } from 'zod';
import type { NewDeskOrder } from '@shared/api/desk-orders/desk-orders';
import type { OrderEventName } from '@shared/api/sales/order-terms';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { itemsPriceOf } from '@shared/money/pricing';
import { asMoney, msg, type Words } from '@shared/words/phrase';
import { rememberAddress } from '@server/people/customers/address-book';
import { holdCustomer } from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author, Stamp } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { readPlan } from '@server/sales/delivery/delivery-plan';
import { claimDiscount } from '@server/sales/discounts/use-discount';
import { owesOnAccount } from '@server/sales/orders/moves';
import { recordEvent } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { payAtCounter } from '@server/sales/payments/counter-payment';
import { applyMove } from '@server/sales/shipments/apply-move';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { lockLines } from '@server/selling/checkout/order-lines';
import { holdSettings, storeOrder, type OrderDraft } from '@server/selling/checkout/store-order';
import { countOwnOrder } from '@server/selling/counter/count-own-order';
import { logActivity } from '@server/store/activity/activity-log';
import {
  codeUseOf,
  ensureBillSeen,
  priceEntry,
  type DeskBill,
  type DeskEntry,
} from './pricing/desk-bill';
import { productsAmong, readDeskLines } from './pricing/desk-lines';
import { describeTakenOff, ensureMayTakeOff } from './pricing/discount-limit';
import { habitsOf } from './pricing/habits';
import { describeDue, dueDayOf } from './put-on-account';
import { lockOpenQuote, quotedIn } from './quotes/quote-rows';
import type { QuoteRow } from './quotes/tables';

/** Places a customer's order for them and takes any payment, all or nothing. */
export function placeDeskOrder(
  shop: Context,
  { device, ...asked }: NewDeskOrder & { device: string },
  author: Author & { id: string },
  request: Repeatable | null,
): Promise<z.input<typeof orderAnswerSchema>> {
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    onceForOrder(tx, request, stamp.at, async () => {
      const settings = await holdSettings(tx);
      const customer = await holdCustomer(tx, asked.customerId);
      const quote = asked.quoteId ? await lockOpenQuote(tx, asked.quoteId, asked) : null;
      const quoted = quotedIn(quote, customer.id, settings, stamp.at);
      const bill = await lockAndPrice(tx, { fields: asked, settings, customer, quoted }, stamp.at);
      ensureBillSeen(bill, asked.seen);
      await ensureMayTakeOff(tx, bill, author.id);

      let order = await storeOrder(
        tx,
        settings,
        await draftOf(tx, bill, customer, asked, stamp.at),
        stamp,
      );
      await recordTerms(tx, order, bill, quote, stamp);
      if (quote)
        await tx
          .updateTable('quotes')
          .set({ order_id: order.id })
          .where('id', '=', quote.id)
          .execute();
      if (asked.payment && order.balance > 0)
        order = await payAtCounter(tx, order, { ...asked.payment, device }, stamp);
      if (asked.handOver === 'at_once') order = await handOver(tx, order, stamp);
      if (order.shipping_address && asked.shippingAddress)
        await rememberAddress(tx, customer, asked.shippingAddress);
      await countOwnOrder(tx);

      const { number } = order;
      const total = asMoney(order.total_price, order.currency);
      const summary = msg('Took order {number} for {total}', { number, total });
      await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
      return {
        message: msg('Order {number} is placed', { number }),
        order: await viewOrder(tx, order),
      };
    }),
  );
}

async function lockAndPrice(
  tx: Transaction,
  typed: Omit<DeskEntry, 'lines' | 'code'>,
  at: number,
): Promise<DeskBill> {
  const { fields, settings, customer, quoted } = typed;
  const products = productsAmong(fields.lines);
  if (products.length > 0)
    await lockLines(tx, products, { takesBackorders: fields.handOver !== 'at_once' });
  const lines = await readDeskLines(tx, fields, quoted, settings.currency);
  const use = fields.discountCode && codeUseOf(fields.discountCode, customer, at);
  const code = use ? await claimDiscount(tx, settings, use, itemsPriceOf(lines)) : null;
  return priceEntry({ ...typed, lines, code }, await readPlan(tx));
}

async function draftOf(
  db: Reader,
  bill: DeskBill,
  customer: CustomerRow,
  asked: NewDeskOrder,
  at: number,
): Promise<OrderDraft> {
  const { shippingAddress, deliveryMethodId, slotStart, paymentMethod, dueOn } = asked;
  if (dueOn !== undefined && paymentMethod !== 'Account') {
    throw new Refusal('invalid_input', msg('Only an order on account has a due date'));
  }
  const paysInPerson = paymentMethod === 'Counter';
  return {
    channel: 'desk',
    language: (await habitsOf(bill, db)).language,
    customer: { id: customer.user_id, name: customer.name, email: customer.email },
    customerId: customer.id,
    billingAddress: asked.billingAddress,
    lines: bill.lines,
    isTaxExempt: bill.cart.isTaxExempt,
    agreedShipping: bill.cart.agreedShipping,
    staffDiscount: bill.staffDiscount,
    discountCode: asked.discountCode,
    delivery: bill.method
      ? { shippingAddress, deliveryMethodId, slotStart, paysInPerson }
      : undefined,
    paysOnCollection: paysInPerson && asked.handOver !== 'at_once',
    note: asked.note,
    paymentMethod,
    dueOn: paymentMethod === 'Account' ? dueDayOf(dueOn, bill.settings, at) : undefined,
  };
}

/** These are for the timeline, which only staff see. */
async function recordTerms(
  tx: Transaction,
  order: OrderRow,
  bill: DeskBill,
  quote: QuoteRow | null,
  stamp: Stamp,
): Promise<void> {
  const record = (name: OrderEventName, detail: Words): Promise<void> =>
    recordEvent(tx, [order], { name, detail }, { ...stamp, stepId: order.id });
  if (quote) {
    const { number, author_name: name } = quote;
    await record('accept_quote', msg('Quote {number}, by {name}', { number, name }));
  }
  if (bill.takenOff > 0) await record('give_discount', describeTakenOff(bill));
  if (order.due_on) await record('put_on_account', describeDue(order.due_on));
}

function handOver(tx: Transaction, order: OrderRow, stamp: Stamp): Promise<OrderRow> {
  if (order.balance > 0 && !owesOnAccount(order)) {
    throw new Refusal(
      'invalid_input',
      msg('Goods that are taken at once are paid in full, or left on account'),
    );
  }
  return applyMove(tx, order, 'deliver', stamp);
}
