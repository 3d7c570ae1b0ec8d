import type { ReactNode } from 'react';
import { promisedDay } from '@shared/catalogue/backorders';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShopDay } from '@renderer/entities/shop/shop-api';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import styles from './backorder-badge.module.css';

interface BackorderBadgeProps {
  expectedOn: string | null;
  /** How many have to wait, where the others are in stock. */
  count?: number;
}

/** Tells a shopper that something comes later, and when, if the shop knows. */
export function BackorderBadge({ expectedOn, count }: BackorderBadgeProps): ReactNode {
  const day = promisedDay(expectedOn, useShopDay());
  return (
    <span className={styles.backorder}>
      <StatusBadge tone="warning">
        {count ? t('{count, number} on backorder', { count }) : t('On backorder')}
      </StatusBadge>
      {day && <span className="muted small">{t('Expected {day}', { day: formatDay(day) })}</span>}
    </span>
  );
}
