import { sumOf } from '@shared/lists/sums';
import { asDay, msg, type Phrase } from '@shared/words/phrase';
import { isPretend } from '@server/sales/books/entries';
import { addedUp, byKind, negated, valueOf, type Portion } from '@server/sales/books/portions';
import { standingOf } from '@server/sales/books/standing';
import { isPosted } from '@server/sales/books/postings';
import type { PostingRow } from '@server/sales/books/tables';
import { differs } from './order-rule';
import type { Books } from './read-books';
import { nameTender } from './stored-terms';

/** The sale entries as a posting counts them. */
function countedBy({ kind, first_entry, last_entry }: PostingRow, { sales }: Books): Portion[] {
  const own = sales.filter(({ sequence }) => sequence >= first_entry && sequence <= last_entry);
  return kind === 'void' ? own.map(negated) : own;
}

/** All its postings together count all its sale entries if it was fully paid or has a due date, and else none. */
export function* isPostedIfPaid(order: Books): Iterable<Phrase> {
  const { postings, sales } = order;
  // A shop may hold free orders from before it kept books. Their days stay as they were closed.
  if (order.total_price === 0 && postings.length === 0) return;

  const counted = postings.flatMap((posting) => countedBy(posting, order));
  // A change can leave an order owing again, which does not undo its sale.
  const isSold =
    order.paid_at !== null || order.due_on !== null || (order.is_changed && isPosted(order));
  if (!isSold || isPretend(order)) {
    if (addedUp(counted).length === 0) return;
    yield isPretend(order)
      ? msg('it is a sample or a test, but the reports count it')
      : msg('it is not fully paid, but the reports count it');
  } else if (addedUp([...counted, ...sales.map(negated)]).length > 0) {
    yield msg('it is paid, but the reports do not count what it sold');
  }
}

/** What the reports count as not yet paid is what the order owes. */
export function* accountIsItsBalance(order: Books): Iterable<Phrase> {
  const onAccount = order.shares.filter(({ method }) => method === 'account');
  const due = isPosted(order) ? standingOf({ ...order, order }).balance : 0;
  if (onAccount.length > 0)
    yield* differs(
      order,
      msg('what the reports count on its account'),
      sumOf(onAccount, 'total'),
      due,
    );
}

export function* postingsMatchMoney(order: Books): Iterable<Phrase> {
  for (const posting of order.postings) {
    const what = msg(
      'its {kind, select, sale {sale} void {void} change {change} settlement {payment} other {refund}} of {day}',
      {
        kind: posting.kind,
        day: asDay(posting.day),
      },
    );
    const counted = countedBy(posting, order);
    const shipping = sumOf(byKind(order.lines, counted).shipping, 'net');
    const shares = order.shares.filter(({ posting_id }) => posting_id === posting.id);
    yield* differs(
      order,
      msg("the tenders' total in {what}", { what }),
      sumOf(shares, 'total'),
      valueOf(counted),
    );
    yield* differs(
      order,
      msg("the tenders' tax in {what}", { what }),
      sumOf(shares, 'tax'),
      sumOf(counted, 'tax'),
    );
    yield* differs(
      order,
      msg("the tenders' shipping in {what}", { what }),
      sumOf(shares, 'shipping'),
      shipping,
    );

    for (const { method, device } of shares) {
      if (method === 'account') continue;
      if (order.money.some((entry) => entry.method === method && entry.device === device)) continue;
      yield msg('{what} counts {tender} on {device}, where no such money moved', {
        what,
        tender: nameTender(method),
        device,
      });
    }
    const moved = order.money.filter(({ move_id }) => move_id === posting.id);
    // A deposit can come to pay for an order when its rest is cancelled, or it is changed.
    const last = order.sales.find(({ sequence }) => sequence === posting.last_entry);
    const isByDeposit = posting.kind === 'sale' && last?.cause !== 'sale';
    const isOnAccount = shares.some(({ method }) => method === 'account');
    if (
      valueOf(counted) !== 0 &&
      !isByDeposit &&
      !isOnAccount &&
      !moved.some(({ day }) => day === posting.day)
    ) {
      yield msg('no money moved with {what}', { what });
    }
  }
}
