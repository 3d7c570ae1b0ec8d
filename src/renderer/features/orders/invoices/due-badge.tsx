import type { ReactNode } from 'react';
import type { Invoice } from '@shared/api/sales/invoices';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';

/** Money or a credit note can settle an invoice, so it is not called paid. */
export function DueBadge({
  of,
}: {
  of: Pick<Invoice, 'openPrice' | 'dueOn' | 'isOverdue'>;
}): ReactNode {
  if (of.openPrice === 0 || !of.dueOn)
    return <StatusBadge tone="success">{t('Settled|an invoice')}</StatusBadge>;
  const day = formatDay(of.dueOn);
  return of.isOverdue ? (
    <StatusBadge tone="danger">{t('Overdue since {day}', { day })}</StatusBadge>
  ) : (
    <StatusBadge tone="warning">{t('Due on {day}', { day })}</StatusBadge>
  );
}
