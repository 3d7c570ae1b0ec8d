import type { ReactNode } from 'react';
import type { UndoAnswer } from '@shared/schemas/desk';
import styles from './skipped-list.module.css';

const SHOWN = 500;

type SkippedListProps = Pick<UndoAnswer, 'skipped'> & { noun: string };

/** What a bulk action leaves out, each with its reason. */
export function SkippedList({ skipped, noun }: SkippedListProps): ReactNode {
  return (
    // It scrolls, so the keyboard must be able to reach it.
    <ul className={styles.list} aria-label={`Skipped ${noun}s`} tabIndex={0}>
      {skipped.slice(0, SHOWN).map(({ id, message }) => (
        <li key={id}>{message}</li>
      ))}
      {skipped.length > SHOWN && (
        <li>and {(skipped.length - SHOWN).toLocaleString('en-US')} more</li>
      )}
    </ul>
  );
}
