import { useQuery } from '@tanstack/react-query';
import type { WaitingWork } from '@shared/api/operations/reports';
import { SECTIONS, type SectionName } from '@shared/desktop/sections';
import { t } from '@shared/words/say';
import { useMailStatus } from '@renderer/features/admin/mail/mail-api';
import { http } from '@renderer/lib/http/http';
import { useUser } from '@renderer/lib/identity/session';
import { deskRoute } from '@renderer/lib/navigation/route-to';

export interface Waiting {
  count: number;
  /** The count in words. */
  label: string;
  /** The list of just these. */
  route: string;
  isWarning?: boolean;
}

/** What waits in each section, as the live feed keeps it. */
export function useWaitingWork(): Partial<Record<SectionName, Waiting>> {
  const { data } = useQuery({
    queryKey: ['orders', 'waiting work'],
    queryFn: async () => (await http.get<WaitingWork>('/api/reports/waiting-work')).data,
    meta: { alsoFollows: 'products' },
  });
  const {
    toPack = 0,
    toPayBack = 0,
    atCounter = 0,
    lowStock = 0,
    overdue = 0,
    returnRequests = 0,
  } = data ?? {};
  const unsent = useMailStatus({ enabled: useUser()?.isAdmin === true }).data?.heldUp?.count ?? 0;
  const packing = {
    count: toPack,
    label: t('{count, number} waiting to be packed', { count: toPack }),
    route: deskRoute({ tab: 'toPack' }),
  };
  const answering = {
    count: returnRequests,
    label: t('{count, plural, one {# return request} other {# return requests}}', {
      count: returnRequests,
    }),
    route: SECTIONS.orders.path,
  };
  const payingBack = {
    count: toPayBack,
    label: t('{count, number} waiting for money back', { count: toPayBack }),
    route: deskRoute({ isOverpaid: 'true' }),
    isWarning: true,
  };
  return {
    orders: [packing, answering, payingBack].find(({ count }) => count > 0) ?? packing,
    counter: {
      count: atCounter,
      label: t('{count, number} waiting to be collected', { count: atCounter }),
      route: SECTIONS.counter.path,
    },
    invoices: {
      count: overdue,
      label: t('{count, number} overdue', { count: overdue }),
      route: `${SECTIONS.invoices.path}?status=overdue`,
      isWarning: true,
    },
    products: {
      count: lowStock,
      label: t('{count, number} running low', { count: lowStock }),
      route: `${SECTIONS.products.path}?status=published&stock=low`,
      isWarning: true,
    },
    settings: {
      count: unsent,
      label: t('{count, plural, one {# message} other {# messages}} not sent', { count: unsent }),
      route: '/admin/settings/email',
      isWarning: true,
    },
  };
}
