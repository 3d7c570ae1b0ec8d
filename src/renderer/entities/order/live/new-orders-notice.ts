import type { Notice } from '@shared/desktop/bridge';
import { t } from '@shared/words/say';
import { DESK_ROUTE } from '@renderer/lib/navigation/route-to';

export type OrderTally = Record<'latestOrderNumber' | 'counterSales', number>;

/**
 * What staff entered themselves is left out, since it is no news. It names no customer, since a
 * notification can show on a locked screen.
 */
export function newOrdersNotice(known: OrderTally, now: OrderTally): Notice | null {
  const [first, last] = [known.latestOrderNumber + 1, now.latestOrderNumber];
  const walkIns = now.counterSales - known.counterSales;
  const count = last - first + 1 - walkIns;
  if (count <= 0) return null;
  const range =
    walkIns > 0
      ? t('Among #{first} to #{last}', { first, last })
      : t('#{first} to #{last}', { first, last });
  return {
    title: t('{count, plural, one {New order} other {# new orders}}', { count }),
    body: first === last ? `#${last}` : range,
    route: DESK_ROUTE,
  };
}
