import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { dated, type Dated } from './book-day';
import { enterSales } from './entries';
import { loadBooks, type OrderBooks } from './order-books';
import { addedUp, negated, type Portion } from './portions';
import { postSale, postVoid } from './postings';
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
  if (order.total_price > 0) return order;
  await postSale(tx, books, newId(), today);
  return followBooks(tx, books, 'pay_nothing', stamp);
}

/** Takes back all that a locked order still sells, for which the shop holds no money. */
export async function bookCancellation(
  tx: Transaction,
  order: OrderRow,
  today: Required<Dated>,
): Promise<OrderBooks> {
  const books = await loadBooks(tx, order);
  // Only a free order is posted with no money.
  await postVoid(tx, books, newId(), today);
  const back = addedUp(books.sales).map(negated);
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
  const books = await enterSales(tx, before, 'cancellation', back, today, today.stepId);
  if (standingOf(books).balance > 0) return keepBalance(tx, books);
  await postSale(tx, books, newId(), today);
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
  if (books.order.total_price === 0) await postSale(tx, books, newId(), today);
  await keepBalance(tx, books);
}

async function keepBalance(tx: Transaction, books: OrderBooks): Promise<OrderBooks> {
  const { balance } = standingOf(books);
  await tx.updateTable('orders').set({ balance }).where('id', '=', books.order.id).execute();
  return { ...books, order: { ...books.order, balance } };
}
