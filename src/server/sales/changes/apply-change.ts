import { sumOf, sumOver } from '@shared/lists/sums';
import { addDays } from '@shared/time/dates';
import type { Phrase, Words } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookChange } from '@server/sales/books/book-sale';
import type { OrderBooks } from '@server/sales/books/order-books';
import { valueOf, type Portion } from '@server/sales/books/portions';
import { standingOf } from '@server/sales/books/standing';
import { isPending } from '@server/sales/books/refund-rows';
import { isGoods } from '@server/sales/orders/is-goods';
import {
  applyPaymentMove,
  describeHeld,
  describeRefunding,
  obstacleTo,
} from '@server/sales/orders/moves';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { loadSearchText } from '@server/sales/views/search-text';
import { readSetting } from '@server/store/settings/stored-settings';

/** An edit, a return or an exchange, once it is priced. */
export interface OrderChange {
  move: 'edit' | 'return' | 'exchange';
  /** Each line that is new or different, as it is to be. */
  lines: OrderLineRow[];
  /** What those lines gain or lose, signed. */
  edited: Portion[];
  /** What comes back, above zero. */
  returned: Portion[];
  /** What else changes with it, such as the address. */
  columns?: Partial<OrderRow>;
  detail?: Words;
}

/** Why the order's goods and prices cannot change now, or null if they can. */
export function obstacleToChange(
  { order, refunds }: OrderBooks,
  move: OrderChange['move'],
): Phrase | null {
  const obstacle = obstacleTo(order, move);
  if (obstacle) return obstacle;
  if (order.is_disputed) return describeHeld(order);
  return refunds.some(isPending) ? describeRefunding(order) : null;
}

/** The order's lines as the change would leave them. */
export const linesAfter = (before: OrderLineRow[], changed: OrderLineRow[]): OrderLineRow[] => [
  ...new Map([...before, ...changed].map((line) => [line.id, line])).values(),
];

type Totals = 'items_price' | 'discount_price' | 'shipping_price' | 'tax_price' | 'total_price';

export function totalsOf(lines: OrderLineRow[]): Pick<OrderRow, Totals> {
  const listPriceOf = (some: OrderLineRow[]): number =>
    sumOver(some, (line) => line.unit_price * line.quantity);
  return {
    items_price: listPriceOf(lines.filter(isGoods)),
    discount_price: sumOf(lines, 'discount'),
    shipping_price: listPriceOf(lines.filter((line) => !isGoods(line))),
    tax_price: sumOf(lines, 'tax'),
    total_price: valueOf(lines),
  };
}

/**
 * Stores a change of a locked order in its lines, books and timeline, and gives the order as it now
 * is. Stock and shipments are the caller's to follow.
 */
export async function applyChange(
  tx: Transaction,
  before: OrderBooks,
  change: OrderChange,
  stamp: Stamp,
): Promise<OrderRow> {
  const obstacle = obstacleToChange(before, change.move);
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);

  await storeLines(tx, before.lines, change.lines);
  const lines = linesAfter(before.lines, change.lines);
  const columns = { ...change.columns, ...totalsOf(lines), is_changed: 1 } as const;
  const order = { ...before.order, ...columns };
  const today = await dated(tx, stamp);
  const books = await bookChange(tx, { ...before, order, lines }, change, today);
  const search_text = await loadSearchText(tx, order);
  const standing = standingOf(books);
  const due_on = await dueDayAfter(tx, before.order, standing.balance, today.day);
  const outcome = { ...columns, ...standing, search_text, due_on };
  return applyPaymentMove(tx, before.order, change.move, outcome, stamp, change.detail);
}

/** An order that was paid, and owes anew, gets the usual days to pay. Else it could be overdue at once. */
async function dueDayAfter(
  db: Reader,
  { due_on, balance }: OrderRow,
  balanceAfter: number,
  today: string,
): Promise<string | null> {
  if (due_on === null || balance > 0 || balanceAfter <= 0) return due_on;
  const usual = addDays(today, await readSetting(db, 'paymentTermsDays'));
  return usual > due_on ? usual : due_on;
}

async function storeLines(
  tx: Transaction,
  before: OrderLineRow[],
  changed: OrderLineRow[],
): Promise<void> {
  const known = new Set(before.map(({ id }) => id));
  await tx.insertAll(
    'order_lines',
    changed.filter(({ id }) => !known.has(id)),
  );
  for (const { order_id, position, ...line } of changed.filter(({ id }) => known.has(id))) {
    await tx
      .updateTable('order_lines')
      .set(line)
      .where('order_id', '=', order_id)
      .where('position', '=', position)
      .execute();
  }
}
