import { ONLINE } from '@shared/api/people/device-terms';
import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { asMoney, msg, toStoredWords, type Phrase } from '@shared/words/phrase';
import { dropMissingUnits } from '@server/catalogue/stock/holding/shortages';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import type { Stamp } from '@server/platform/requests/author';
import { dated, type Dated } from '@server/sales/books/book-day';
import { enterMoney, enterSales, type MoneyMove } from '@server/sales/books/entries';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import { addedUp, negated, unitsOfGoods, type Portion } from '@server/sales/books/portions';
import { postIfDue, postSince } from '@server/sales/books/postings';
import { byTender, creditOf, partsOfRefund } from '@server/sales/books/refund-rows';
import { followBooks, holdsDeposit, soldAndKept } from '@server/sales/books/standing';
import type { RefundRow } from '@server/sales/books/tables';
import { publish } from '@server/sales/orders/order-events';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { followGoods } from '@server/sales/shipments/follow-shipments';
import { cancelShipments } from '@server/sales/shipments/take-back';
import { logActivity } from '@server/store/activity/activity-log';
import { withNote } from '@server/store/activity/wording';
import { cancelUnpaid } from './cancel-unpaid';
import type { RefundPlan } from './plan-refund';
import { restock, unitsIn } from './restock';

/** For the activity log, from the order before and after the refund. */
export function describeRefund(
  before: OrderRow,
  after: OrderRow,
  refund: Pick<RefundPlan, 'amount' | 'overpaid'>,
): Phrase {
  const { number, currency, fulfilment_status } = after;
  const { amount } = refund;
  if (amount === 0 && creditOf(refund) > 0) {
    const credit = asMoney(creditOf(refund), currency);
    return msg('Took {credit} off the balance of order {number}', { credit, number });
  }
  if (amount === 0) return msg('Put free items of order {number} back in stock', { number });
  const money = asMoney(amount, currency);
  return fulfilment_status !== 'cancelled' || before.fulfilment_status === 'cancelled'
    ? msg('Refunded {amount} on order {number}', { amount: money, number })
    : msg('Cancelled order {number} with a refund of {amount}', { number, amount: money });
}

/** Books a refund that had to wait for PayPal. Its entry in the activity log then says so. */
export async function completeRefund(
  tx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  stamp: Stamp,
): Promise<void> {
  const summary = describeRefund(order, await bookRefund(tx, order, refund, stamp), refund);
  const entry = { area: 'orders', summary, orderId: order.id } as const;
  await logActivity(tx, entry, { ...stamp, stepId: refund.id });
}

/**
 * The only way in which a refund becomes completed, whether at the counter or through PayPal. The
 * order must be locked and the refund pending. Gives the order as it now is.
 */
export async function bookRefund(
  tx: Transaction,
  order: OrderRow,
  refund: RefundRow,
  stamp: Stamp,
): Promise<OrderRow> {
  const before = await loadBooks(tx, order);
  const taken = before.refunds.find(({ id }) => id === refund.id)?.lines ?? [];
  const isInShop = IN_SHOP_STATUSES.includes(order.fulfilment_status);
  if (!refund.restocks) await dropMissingUnits(tx, order, unitsIn(before, taken), stamp);
  await tx
    .updateTable('refunds')
    .set({ status: 'completed', completed_at: stamp.at })
    .where('id', '=', refund.id)
    .execute();

  const today = await dated(tx, stamp);
  if (refund.amount > 0) {
    await publish(tx, { name: 'pay_back', orders: [order], refundId: refund.id, at: stamp.at });
  }
  if (holdsDeposit(order)) return endDeposit(tx, before, refund, today);

  let books = await payBack(tx, before, refund, taken, today);
  // What it has paid may cover an order that now owes less.
  if (sumOf(books.money, 'amount') > 0) books = await postIfDue(tx, books, newId(), today);
  if (refund.restocks) await restock(tx, books, taken, 'refund', stamp);

  const after = await noteRefund(tx, books, refund, stamp);
  if (!isInShop || unitsOfGoods(books.lines, books.sales) > 0) return followGoods(tx, after, stamp);
  const [cancelled = after] = await cancelShipments(
    tx,
    [{ ...after, is_cancelling: 0 }],
    'cancel',
    stamp,
  );
  return cancelled;
}

async function payBack(
  tx: Transaction,
  before: OrderBooks,
  refund: RefundRow,
  taken: Portion[],
  today: Dated,
): Promise<OrderBooks> {
  const move = moneyOf(refund);
  const paidBack = await enterMoney(tx, before, move, today);
  const books = await enterSales(tx, paidBack, 'refund', taken.map(negated), today);
  return postSince(tx, before, books, { kind: 'refund', move }, today);
}

function moneyOf(refund: RefundRow): MoneyMove {
  const parts = byTender(partsOfRefund(refund))
    .filter(({ amount }) => amount > 0)
    .map(({ method, amount }) =>
      method === 'paypal'
        ? { method, amount: -amount, device: ONLINE, fee: 0 - refund.fee }
        : { method, amount: -amount, device: refund.device },
    );
  return { id: refund.id, kind: 'refund', parts };
}

const detailOf = ({ amount, reason }: RefundRow, { currency }: OrderRow): Phrase =>
  withNote(asMoney(amount, currency), reason);

async function noteRefund(
  tx: Transaction,
  books: OrderBooks,
  refund: RefundRow,
  stamp: Stamp,
): Promise<OrderRow> {
  const { order } = books;
  if (refund.amount === 0 && creditOf(refund) > 0) {
    const detail = detailOf({ ...refund, amount: creditOf(refund) }, order);
    return followBooks(tx, books, 'credit', stamp, detail);
  }
  if (refund.amount === 0) {
    const change = { name: 'restock', columns: {}, detail: refund.reason } as const;
    return { ...order, ...(await changeOrders(tx, [order], change, stamp)) };
  }
  const move = sumOf(books.money, 'amount') === 0 ? 'refund_all' : 'refund_part';
  return followBooks(tx, books, move, stamp, detailOf(refund, order));
}

/** With its deposit back, an order in the shop is cancelled. One that has left owes all again. */
async function endDeposit(
  tx: Transaction,
  books: OrderBooks,
  refund: RefundRow,
  today: Dated,
): Promise<OrderRow> {
  const { order } = books;
  const detail = detailOf(refund, order);
  const isInShop = IN_SHOP_STATUSES.includes(order.fulfilment_status);
  const paidBack = await payBack(tx, books, refund, isInShop ? addedUp(books.sales) : [], today);
  const refunded = await followBooks(tx, paidBack, 'refund_deposit', today, detail);
  if (!isInShop) return refunded;
  const [cancelled = refunded] = await cancelUnpaid(tx, [refunded], 'cancel', today);
  return cancelled;
}

/** Ends a pending refund that moved no money, which frees its share of the locked order. */
export async function failRefund(
  tx: Transaction,
  order: OrderRow,
  { id, amount }: RefundRow,
  problem: Phrase,
  stamp: Stamp,
): Promise<void> {
  await tx
    .updateTable('refunds')
    .set({ status: 'failed', problem: toStoredWords(problem) })
    .where('id', '=', id)
    .execute();
  const books = await loadBooks(tx, order);
  const isStillCovered = unitsOfGoods(books.lines, soldAndKept(books)) === 0;
  const columns = { is_cancelling: toFlag(order.is_cancelling === 1 && isStillCovered) };
  const money = asMoney(amount, order.currency);
  const change = { name: 'fail_refund', columns, detail: withNote(money, problem) } as const;
  await followGoods(tx, { ...order, ...(await changeOrders(tx, [order], change, stamp)) }, stamp);

  const summary = msg('Could not refund {amount} on order {number}: {problem}', {
    amount: money,
    number: order.number,
    problem,
  });
  await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
}
