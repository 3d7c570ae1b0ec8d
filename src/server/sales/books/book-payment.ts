import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { OrderRow } from '@server/sales/orders/tables';
import type { Dated } from './book-day';
import { enterMoney, isPretend, type MoneyMove, type MoneyPart } from './entries';
import { loadBooks, type OrderBooks } from './order-books';
import { postIfDue, postSince, postVoid } from './postings';
import type { MoneyEntryRow } from './tables';

/** Books money that a locked order owes, and posts its sale if it then owes no more. */
export async function bookPayment(
  tx: Transaction,
  order: OrderRow,
  parts: MoneyPart[],
  today: Dated,
): Promise<OrderBooks> {
  const move = { id: newId(), kind: 'payment', parts } as const;
  let before = await loadBooks(tx, order);
  // An order on account can turn out to be a test, when PayPal's sandbox pays it.
  if (isPretend(order)) before = await postVoid(tx, before, newId(), today);
  return postIfDue(tx, await settle(tx, before, move, today), move.id, today);
}

/** Books that a payment was recorded by mistake. The day on which that happened keeps it. */
export async function bookVoid(
  tx: Transaction,
  books: OrderBooks,
  payment: MoneyEntryRow[],
  today: Dated,
): Promise<OrderBooks> {
  // On the device that recorded the payment, whose takings it made too high.
  const parts = payment.map(({ method, amount, device }) => ({ method, amount: -amount, device }));
  const move = { id: newId(), kind: 'void', voids: payment[0]?.move_id, parts } as const;
  const restsOnPayment = books.order.due_on === null && books.postings.at(-1)?.kind === 'sale';
  const before = restsOnPayment ? await postVoid(tx, books, move.id, today) : books;
  // Its other payments may cover an order that an edit has made cheaper.
  return postIfDue(tx, await settle(tx, before, move, today), newId(), today);
}

/** Enters money that comes with no sale entries. */
async function settle(
  tx: Transaction,
  before: OrderBooks,
  move: MoneyMove,
  today: Dated,
): Promise<OrderBooks> {
  const books = await enterMoney(tx, before, move, today);
  return postSince(tx, before, books, { kind: 'change', move }, today);
}
