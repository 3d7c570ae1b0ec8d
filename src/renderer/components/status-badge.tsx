import type { ReactNode } from 'react';
import type { FulfilmentStatus } from '@shared/order-terms';
import styles from './status-badge.module.css';

interface StatusBadgeProps {
  tone: 'success' | 'warning' | 'danger' | 'neutral';
  children: ReactNode;
}

export function StatusBadge({ tone, children }: StatusBadgeProps): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}

/** Marks what came with the demo shop. */
export function SampleBadge({ of }: { of: { isSample: boolean } }): ReactNode {
  return of.isSample && <StatusBadge tone="neutral">Sample</StatusBadge>;
}

const STAGE_NAMES: Partial<Record<FulfilmentStatus, string>> = {
  ready: 'Ready',
  shipped: 'Shipped',
  cancelled: 'Cancelled',
};

/** Where an order stands, if "delivered or not" does not say it. */
export function StageBadge({
  order,
}: {
  order: { fulfilmentStatus: FulfilmentStatus };
}): ReactNode {
  const name = STAGE_NAMES[order.fulfilmentStatus];
  return name && <StatusBadge tone="neutral">{name}</StatusBadge>;
}
