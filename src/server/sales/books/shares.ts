import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import type { Transaction } from '@server/platform/db/database';
import type { MoneyPart } from './entries';
import type { OrderBooks } from './order-books';
import { byKind, valueOf, type Portion } from './portions';
import type { PostingShareRow } from './tables';

export type Share = Omit<PostingShareRow, 'posting_id'>;

type Sums = Pick<Share, 'total' | 'tax' | 'shipping'>;

const sumsOf = (shares: Sums[]): Sums => ({
  total: sumOf(shares, 'total'),
  tax: sumOf(shares, 'tax'),
  shipping: sumOf(shares, 'shipping'),
});

const isEmpty = ({ total, tax, shipping }: Sums): boolean => !(total || tax || shipping);

/** What all of an order's postings have given each tender. */
export async function sharesSoFar(tx: Transaction, { postings }: OrderBooks): Promise<Share[]> {
  if (postings.length === 0) return [];
  const ids = postings.map(({ id }) => id);
  const rows = await tx
    .selectFrom('posting_shares')
    .selectAll()
    .where('posting_id', 'in', ids)
    .execute();
  return [...groupBy(rows, ({ method, device }) => `${method} ${device}`).values()]
    .map((till) => ({ method: till[0].method, device: till[0].device, ...sumsOf(till) }))
    .filter((share) => !isEmpty(share));
}

/**
 * Shares the entries' tax and shipping over the money by amount. Where the two differ, the money
 * takes its share of all that is on the order's account, and the account has the rest.
 */
export async function shareOverTenders(
  tx: Transaction,
  books: OrderBooks,
  entries: Portion[],
  parts: MoneyPart[],
): Promise<Share[]> {
  const sold = {
    total: valueOf(entries),
    tax: sumOf(entries, 'tax'),
    shipping: sumOf(byKind(books.lines, entries).shipping, 'net'),
  };
  const earlier = sold.total === sumOf(parts, 'amount') ? [] : await sharesSoFar(tx, books);
  const whole = sumsOf([sold, ...earlier.filter(({ method }) => method === 'account')]);
  const tenders = shareByAmount(whole, parts);
  const covered = sumsOf(tenders);
  const account: Share = {
    method: 'account',
    device: '',
    total: sold.total - covered.total,
    tax: sold.tax - covered.tax,
    shipping: sold.shipping - covered.shipping,
  };
  return isEmpty(account) ? tenders : [...tenders, account];
}

/** Rounded towards zero. If the money covers it all, the first tender takes what that leaves over. */
function shareByAmount(whole: Sums, parts: MoneyPart[]): Share[] {
  const shareOf = (figure: number, amount: number): number =>
    whole.total && Number((BigInt(figure) * BigInt(amount)) / BigInt(whole.total));
  const shares = parts.map(({ method, device, amount }) => ({
    method,
    device,
    total: amount,
    tax: shareOf(whole.tax, amount),
    shipping: shareOf(whole.shipping, amount),
  }));
  const [first] = shares;
  const shared = sumsOf(shares);
  if (first && shared.total === whole.total) {
    first.tax += whole.tax - shared.tax;
    first.shipping += whole.shipping - shared.shipping;
  }
  return shares;
}
