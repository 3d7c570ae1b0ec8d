import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import { valueOf } from '@server/sales/books/portions';
import { z } from 'zod';
import { refundAnswerSchema } from '@shared/api/sales/orders';
import type { PartPayment } from '@shared/api/sales/payments';
import { returnQuoteSchema, type NewReturn } from '@shared/api/sales/returns';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { changedMeanwhile, markOf, readSeen, toSeen } from '@server/platform/requests/as-seen';
import type { Stamp } from '@server/platform/requests/author';
import { planReturn, type ReturnPlan } from '@server/sales/changes/returns/plan-return';
import { storeReturn } from '@server/sales/changes/returns/store-return';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { payAtCounter } from '@server/sales/payments/counter-payment';
import type { PayPalContext } from '@server/sales/paypal/api/connection';
import { limitObstacle, type Refunder } from '@server/sales/refunds/refund-limit';
import { asStep } from '@server/sales/shipments/follow-shipments';
import { viewOrder } from '@server/sales/views/order-view';
import { holdSettings } from '@server/selling/checkout/store-order';
import type { Caller } from '@server/selling/refunding/caller';
import { claimRefund, withMoneyBack } from '@server/selling/refunding/refund-order';
import { logActivity } from '@server/store/activity/activity-log';
import { nameOrders } from '@server/store/activity/wording';

interface Planned {
  books: OrderBooks;
  plan: ReturnPlan;
}

async function lockAndPlan(tx: Transaction, orderId: string, wanted: NewReturn): Promise<Planned> {
  const settings = await holdSettings(tx);
  const books = await loadBooks(tx, await lockOrder(tx, orderId));
  return { books, plan: await planReturn(tx, settings, books, wanted) };
}

/** With the entries before it, since the second of two people means the same unit as the first. */
const markOfReturn = ({ books, plan }: Planned): string =>
  markOf(
    books.order.id,
    books.sales.length,
    books.order.balance,
    plan.returned.map(({ portion }) => portion),
    plan.shipping,
    plan.added.map(({ line }) => [line.product_id, line.quantity, line.net, line.tax]),
  );

export function quoteReturn(
  shop: Context,
  orderId: string,
  wanted: NewReturn,
  refunder: Refunder,
): Promise<z.input<typeof returnQuoteSchema>> {
  return shop.db.write(async (tx) => {
    const planned = await lockAndPlan(tx, orderId, wanted);
    const { books, plan } = planned;
    const major = (amount: number): number => toMajor(amount, books.order.currency);
    const balance = books.order.balance + plan.difference;
    return {
      returnedPrice: major(valueOf(plan.returned.map(({ portion }) => portion))),
      shippingPrice: major(valueOf(plan.shipping)),
      exchange: plan.added.map(({ line, keepsPrice }) => ({
        _id: line.product_id,
        quantity: line.quantity,
        totalPrice: major(valueOf([line])),
        keepsPrice,
      })),
      difference: major(plan.difference),
      balance: major(balance),
      payBackObstacle: balance < 0 ? limitObstacle(refunder, books, 0 - balance) : null,
      seen: toSeen([markOfReturn(planned)]),
    };
  });
}

/** Records a return or an exchange, and settles its difference if asked to: all or nothing, but for PayPal's part. */
export async function takeReturn(
  shop: PayPalContext,
  orderId: string,
  wanted: NewReturn,
  caller: Caller,
): Promise<z.input<typeof refundAnswerSchema>> {
  const recorded =
    wanted.exchange.length > 0 ? msg('Exchange is recorded') : msg('Return is recorded');
  const work = async (
    tx: Transaction,
    stamp: Stamp,
  ): Promise<z.input<typeof refundAnswerSchema>> => {
    let order = await recordReturn(tx, orderId, wanted, stamp);
    if (wanted.payment)
      order = await takeDifference(tx, order, wanted.payment, caller.device, stamp);
    if (!wanted.payBack)
      return { message: recorded, order: await viewOrder(tx, order), refund: null };
    const refund = { ...wanted.payBack, overpaid: true, restock: false, reason: '' };
    return claimRefund(shop, tx, order, refund, caller, stamp);
  };
  const answer = await withMoneyBack(shop, caller, work, { outlivesRefund: true });
  if (!answer.refund) return answer;
  return {
    ...answer,
    message: msg('{recorded}. {outcome}', { recorded, outcome: answer.message }),
  };
}

async function recordReturn(
  tx: Transaction,
  orderId: string,
  wanted: NewReturn,
  stamp: Stamp,
): Promise<OrderRow> {
  const planned = await lockAndPlan(tx, orderId, wanted);
  const { books, plan } = planned;
  const { number } = books.order;
  if (!readSeen(wanted.seen)(markOfReturn(planned)))
    throw changedMeanwhile(msg('order {number}', { number }));

  const step = asStep(stamp);
  const order = await storeReturn(tx, books, plan, step);
  const count = sumOf(wanted.lines, 'quantity');
  const summary =
    plan.move === 'exchange'
      ? msg('Exchanged {count, plural, one {# item} other {# items}} of order {number}', {
          count,
          number,
        })
      : msg('Took back {count, plural, one {# item} other {# items}} of order {number}', {
          count,
          number,
        });
  await logActivity(tx, { area: 'orders', summary, orderId }, step);
  return order;
}

async function takeDifference(
  tx: Transaction,
  order: OrderRow,
  payment: PartPayment,
  device: string,
  stamp: Stamp,
): Promise<OrderRow> {
  const paid = await payAtCounter(tx, order, { ...payment, device }, stamp);
  const summary = msg('Took payment for {orders}', { orders: nameOrders([order]) });
  await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
  return paid;
}
