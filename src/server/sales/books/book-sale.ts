import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { dated, type Dated } from './book-day';
import { enterSales } from './entries';
import { loadBooks, type OrderBooks } from './order-books';
import { addedUp, negated, type Portion } from './portions';
import { postIfDue, postSince, postVoid } from './postings';
import { followBooks, standingOf } from './standing';

/** Opens the books of a new order, and gives it as it now is. One that is free is paid at once. */
export async function bookSale(
  tx: Transaction,
  order: OrderRow,
  lines: OrderLineRow[],
  sold: Portion[],
  stamp: Stamp,
): Promise<OrderRow> {
  const today = await dated(tx, stamp);
  const blank = { order, lines, sales: [], money: [], postings: [], refunds: [] };
  const books = await enterSales(tx, blank, 'sale', sold, today);
  await postIfDue(tx, books, newId(), today);
  return order.total_price > 0 ? order : followBooks(tx, books, 'pay_nothing', stamp);
}

/** Call this once a locked order has been given a due date, by terms or by an invoice. */
export async function bookOnAccount(tx: Transaction, order: OrderRow, stamp: Stamp): Promise<void> {
  await postIfDue(tx, await loadBooks(tx, order), newId(), await dated(tx, stamp));
}

/** Takes back all that a locked order still sells, for which the shop holds no money. */
export async function bookCancellation(
  tx: Transaction,
  order: OrderRow,
  today: Required<Dated>,
): Promise<OrderBooks> {
  const books = await loadBooks(tx, order);
  const back = addedUp(books.sales).map(negated);
  // It counts as sold without money if it is free, or has a due date.
  if (back.length > 0) await postVoid(tx, books, newId(), today);
  return keepBalance(tx, await enterSales(tx, books, 'cancellation', back, today, today.stepId));
}

/** Takes back a part of what a locked order owes. If its deposit covers what remains, it is paid. */
export async function bookWaiver(
  tx: Transaction,
  before: OrderBooks,
  waived: Portion[],
  today: Required<Dated>,
): Promise<OrderBooks> {
  const back = waived.map(negated);
  const entered = await enterSales(tx, before, 'cancellation', back, today, today.stepId);
  const books = await postChange(tx, before, entered, today);
  if (standingOf(books).balance > 0) return keepBalance(tx, books);
  return loadBooks(tx, await followBooks(tx, books, 'pay_by_deposit', today));
}

/** What a cancelling step took back of an order. */
export const cancelledIn = ({ sales }: OrderBooks, stepId: string): Portion[] =>
  sales.filter(({ step_id }) => step_id === stepId).map(negated);

/** Sells again what a cancellation took back. */
export async function bookSaleAgain(
  tx: Transaction,
  before: OrderBooks,
  portions: Portion[],
  today: Required<Dated>,
): Promise<void> {
  const books = await enterSales(tx, before, 'sale', portions, today, today.stepId);
  await keepBalance(tx, await postChange(tx, before, books, today));
}

/** Enters what came back of a locked order, given above zero, and then what its lines gain or lose. */
export async function bookChange(
  tx: Transaction,
  before: OrderBooks,
  { returned, edited }: Record<'returned' | 'edited', Portion[]>,
  today: Dated,
): Promise<OrderBooks> {
  const taken = await enterSales(tx, before, 'return', returned.map(negated), today);
  const kept = await postSince(tx, before, taken, { kind: 'refund' }, today);
  return postChange(tx, kept, await enterSales(tx, kept, 'edit', edited, today), today);
}

async function postChange(
  tx: Transaction,
  before: OrderBooks,
  books: OrderBooks,
  today: Dated,
): Promise<OrderBooks> {
  const followed = await postSince(tx, before, books, { kind: 'change' }, today);
  return postIfDue(tx, followed, newId(), today);
}

async function keepBalance(tx: Transaction, books: OrderBooks): Promise<OrderBooks> {
  const { balance } = standingOf(books);
  await tx.updateTable('orders').set({ balance }).where('id', '=', books.order.id).execute();
  return { ...books, order: { ...books.order, balance } };
}
