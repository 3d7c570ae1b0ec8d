import { sumOver } from '@shared/lists/sums';
import { toMajor, toMinor } from '@shared/money/money';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import { refundLimitOf } from '@server/people/users/staff-limits';
import type { UserRow } from '@server/people/users/tables';
import type { Author } from '@server/platform/requests/author';
import type { OrderBooks } from '@server/sales/books/order-books';
import { creditOf, holdsClaim } from '@server/sales/books/refund-rows';
import type { RefundPlan } from './plan-refund';

export type Refunder = Author & Pick<UserRow, 'role' | 'refund_limit'>;

/**
 * Taking an amount off a balance costs the shop as much as paying it out, unless the goods stay in
 * the shop with it, or it is only there because PayPal had a `problem` with it.
 */
export const givenUpBy = (
  refund: Pick<RefundPlan, 'amount' | 'overpaid'> & {
    cancelsOrder?: boolean;
    problem?: string | null;
  },
): number => refund.amount + (refund.cancelsOrder || refund.problem ? 0 : creditOf(refund));

/**
 * Why this person may not refund the amount, or null if they may. An order's refunds count
 * together, whoever made them, so that splitting one gets nobody past a limit.
 */
export function limitObstacle(
  refunder: Refunder,
  { order, refunds }: OrderBooks,
  amount: number,
): Phrase | null {
  if (refunder.role === 'admin' || amount === 0) return null;
  const { number, currency } = order;
  const limit = refundLimitOf(refunder);
  const total = sumOver(refunds.filter(holdsClaim), givenUpBy) + amount;
  if (toMajor(total, currency) <= limit) return null;
  return limit === 0
    ? msg('Order {number} needs a refund, which you may not make. Ask an admin.', { number })
    : msg(
        'Refunds on order {number} would come to {total}, over your limit of {limit}. Ask an admin.',
        {
          number,
          total: asMoney(total, currency),
          limit: asMoney(toMinor(limit, currency), currency),
        },
      );
}
