import type { ReactNode } from 'react';
import type { UndoAnswer } from '@shared/schemas/desk';
import styles from './skipped-orders.module.css';

/** The orders that a step leaves out, each with its reason. */
export function SkippedOrders({ skipped }: Pick<UndoAnswer, 'skipped'>): ReactNode {
  return (
    // It scrolls, so the keyboard must be able to reach it.
    <ul className={styles.list} aria-label="Skipped orders" tabIndex={0}>
      {skipped.map(({ id, message }) => (
        <li key={id}>{message}</li>
      ))}
    </ul>
  );
}
