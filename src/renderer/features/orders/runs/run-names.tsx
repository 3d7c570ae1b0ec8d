import type { ReactNode } from 'react';
import type { RunStatus } from '@shared/api/delivery/runs';
import { isoDay } from '@shared/time/dates';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';

export const nameRun = ({ number }: { number: number }): string => t('Run {number}', { number });

export const countStops = (count: number): string =>
  t('{count, plural, one {# stop} other {# stops}}', { count });

const todayIn = (timeZone: string): string => isoDay(Date.now(), timeZone);

export const useToday = (): string => todayIn(useShop().timeZone);

export const nameDay = (day: string, today: string): string =>
  day === today ? t('Today') : formatDay(day);

export function RunBadge({ status }: { status: RunStatus }): ReactNode {
  if (status === 'planned') return <StatusBadge tone="neutral">{t('Planned')}</StatusBadge>;
  if (status === 'out') return <StatusBadge tone="warning">{t('Out for delivery')}</StatusBadge>;
  return <StatusBadge tone="success">{t('Settled|a run')}</StatusBadge>;
}
