import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { UndoAnswer } from '@shared/api/selling/desk';
import { t } from '@shared/words/say';
import { Dialog } from './dialog';
import styles from './skipped-list.module.css';

const SHOWN = 500;

type Noun = 'order' | 'product';
type Skipped = Pick<UndoAnswer, 'skipped'>;

/** What a bulk action leaves out, each with its reason. */
export function SkippedList({ skipped, noun }: Skipped & { noun: Noun | 'barcode' }): ReactNode {
  const label = {
    order: t('Skipped orders'),
    product: t('Skipped products'),
    barcode: t('Skipped barcodes'),
  }[noun];
  return <MessageList label={label} entries={skipped} />;
}

export function MessageList({
  label,
  entries,
}: {
  label: string;
  entries: { message: string }[];
}): ReactNode {
  return (
    // It scrolls, so the keyboard must be able to reach it.
    <ul className={styles.list} aria-label={label} tabIndex={0}>
      {entries.slice(0, SHOWN).map(({ message }, place) => (
        <li key={place}>{message}</li>
      ))}
      {entries.length > SHOWN && (
        <li>{t('and {count, number} more', { count: entries.length - SHOWN })}</li>
      )}
    </ul>
  );
}

/** The end of a preview. */
export function WillBeSkipped({ skipped, noun }: Skipped & { noun: Noun }): ReactNode {
  const count = skipped.length;
  if (count === 0) return null;
  return (
    <>
      <h3>
        {noun === 'order'
          ? t('{count, plural, one {# order} other {# orders}} will be skipped', { count })
          : t('{count, plural, one {# product} other {# products}} will be skipped', { count })}
      </h3>
      <SkippedList noun={noun} skipped={skipped} />
    </>
  );
}

interface SkippedReportProps {
  report: Pick<UndoAnswer, 'message' | 'skipped'>;
  /** Products are skipped only because they changed, which the heading then says. */
  noun: Noun;
  onClose: () => void;
}

export function SkippedReport({ report, noun, onClose }: SkippedReportProps): ReactNode {
  const { message, skipped } = report;
  const count = skipped.length;
  return (
    <Dialog
      title={message}
      footer={<Button onClick={onClose}>{t('Done')}</Button>}
      onCancel={onClose}
    >
      <div className="stack">
        <p>
          {noun === 'order'
            ? t('Skipped {count, plural, one {# order} other {# orders}}:', { count })
            : t(
                'Skipped {count, plural, one {# product} other {# products}} that changed after the preview:',
                { count },
              )}
        </p>
        <SkippedList noun={noun} skipped={skipped} />
      </div>
    </Dialog>
  );
}
