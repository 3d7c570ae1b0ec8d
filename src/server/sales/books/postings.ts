import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { Dated } from './book-day';
import { isPretend, type MoneyMove, type MoneyPart } from './entries';
import type { OrderBooks } from './order-books';
import { rollUpPosting } from './rollup';
import { shareOverTenders, sharesSoFar, type Share } from './shares';
import { standingOf, standingPayments } from './standing';
import type { MoneyEntryRow, PostingRow, SaleEntryRow } from './tables';

// A posting brings sale entries into the reports, on its own day. Its id is that of the money that
// caused it, if any did. Once an order counts as sold, each later entry is posted as it is made.

/** Whether the order counts as sold. */
export const isPosted = ({ postings }: Pick<OrderBooks, 'postings'>): boolean =>
  postings.findLast(({ kind }) => kind === 'sale' || kind === 'void')?.kind === 'sale';

/** Posts the order if it owes nothing or has a due date. Its deposits count among its tenders. */
export async function postIfDue(
  tx: Transaction,
  books: OrderBooks,
  id: string,
  stamp: Dated,
): Promise<OrderBooks> {
  const isDue = books.order.due_on !== null || standingOf(books).balance <= 0;
  if (!isDue || isPosted(books) || isPretend(books.order)) return books;
  const shares = await shareOverTenders(tx, books, books.sales, heldByTill(books.money));
  return post(tx, books, { id, kind: 'sale', entries: books.sales, shares }, stamp);
}

/** Takes the order's sale out of the reports again, as of today. */
export async function postVoid(
  tx: Transaction,
  books: OrderBooks,
  id: string,
  stamp: Dated,
): Promise<OrderBooks> {
  if (!isPosted(books)) return books;
  const shares = (await sharesSoFar(tx, books)).map((share) => ({
    ...share,
    total: 0 - share.total,
    tax: 0 - share.tax,
    shipping: 0 - share.shipping,
  }));
  return post(tx, books, { id, kind: 'void', entries: books.sales, shares }, stamp);
}

/** Posts the entries that an order has gained since it had `before`, with the money that moved. */
export async function postSince(
  tx: Transaction,
  before: OrderBooks,
  books: OrderBooks,
  { kind, move }: { kind: 'refund' | 'change'; move?: MoneyMove },
  stamp: Dated,
): Promise<OrderBooks> {
  const entries = books.sales.slice(before.sales.length);
  const { id = newId(), parts = [] } = move ?? {};
  if (!isPosted(books) || entries.length + parts.length === 0) return books;
  const shares = await shareOverTenders(tx, books, entries, parts);
  const posting = { id, kind: entries.length > 0 ? kind : 'settlement', entries, shares } as const;
  return post(tx, books, posting, stamp);
}

type Posting = Pick<PostingRow, 'id' | 'kind'> & { entries: SaleEntryRow[]; shares: Share[] };

async function post(
  tx: Transaction,
  books: OrderBooks,
  { id, kind, entries, shares }: Posting,
  { day, at }: Dated,
): Promise<OrderBooks> {
  // A posting's entries are always the order's latest.
  const last_entry = books.sales.at(-1)?.sequence ?? -1;
  const range = { first_entry: entries[0]?.sequence ?? last_entry + 1, last_entry };
  const row = { id, kind, order_id: books.order.id, ...range, day, created_at: at };
  await tx.insertAll('postings', [row]);
  await tx.insertAll(
    'posting_shares',
    shares.map((share) => ({ ...share, posting_id: id })),
  );
  await rollUpPosting(tx, id);
  return { ...books, postings: [...books.postings, row] };
}

/** What each tender holds on each device, since all the order's money last went back. */
function heldByTill(money: MoneyEntryRow[]): MoneyPart[] {
  const emptied = money.findLastIndex(
    (_, index) => sumOf(money.slice(0, index + 1), 'amount') === 0,
  );
  const since = money.slice(emptied + 1);
  const held = [...standingPayments(since), ...since.filter(({ kind }) => kind === 'refund')];
  return [...groupBy(held, ({ method, device }) => `${method} ${device}`).values()]
    .map((entries) => ({ ...entries[0], amount: sumOf(entries, 'amount') }))
    .filter(({ amount }) => amount !== 0);
}
