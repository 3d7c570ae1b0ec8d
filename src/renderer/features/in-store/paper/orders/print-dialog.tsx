import { Alert, Radio, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { say, t } from '@shared/words/say';
import { useStore } from '@renderer/lib/state/store';
import { SkippedList } from '@renderer/ui/dialogs/skipped-list';
import { ProgressBar } from '@renderer/ui/feedback/progress-bar';
import { PaperChoice } from '@renderer/entities/paper/paper-choice';
import { KIND_IDS, KINDS, type Kind } from '@renderer/entities/paper/paper-kinds';
import { printChoices, usePaper } from '@renderer/entities/paper/print-choices';
import { PrintFrame, type Send } from '@renderer/entities/paper/print-frame';
import { usePrinting, type PrintSubject } from './paper-api';
import { countParts, ORDERS_A_PART } from './print-parts';
import { sortOut } from './what-to-pack';

const PARCEL_KINDS: Kind[] = ['slips', 'labels'];

export function PrintDialog({
  ids,
  shipmentId,
  onClose,
}: PrintSubject & { onClose: () => void }): ReactNode {
  const choices = useStore(printChoices);
  const { packings, loadedCount, print } = usePrinting({ ids, shipmentId });
  const scope = ids.length === 1 ? 'one' : 'many';
  const kinds = shipmentId ? PARCEL_KINDS : KIND_IDS;
  const kind = kinds.includes(choices[scope]) ? choices[scope] : 'slips';
  const { stationery } = KINDS[kind];
  const paper = usePaper(stationery);
  const [part, setPart] = useState(1);
  const partCount = countParts(kind, ids.length);
  const sorted = packings.data && sortOut(kind, packings.data);
  const error = print.error ?? packings.error;

  function buttonFor(send: Send) {
    const isMine = print.variables?.send === send;
    const onSuccess = (isSent: boolean): void => {
      if (!isSent) return;
      if (part < partCount) setPart(part + 1);
      else onClose();
    };
    return {
      loading: print.isPending && isMine,
      disabled: sorted?.printed.length === 0 || (print.isPending && !isMine),
      onClick: () => print.mutate({ kind, paper, part, send }, { onSuccess }),
    };
  }

  return (
    <PrintFrame
      title={
        shipmentId
          ? t('Print for this shipment')
          : t('Print {count, plural, one {# order} other {# orders}}', { count: ids.length })
      }
      width={520}
      buttonFor={buttonFor}
      onClose={onClose}
    >
      <Radio.Group
        vertical
        aria-label={t('What to print')}
        disabled={print.isPending}
        value={kind}
        options={kinds.map((value) => ({ value, label: say(KINDS[value].name) }))}
        onChange={({ target }) => {
          printChoices.set({ ...choices, [scope]: target.value as Kind });
          setPart(1);
        }}
      />
      <PaperChoice stationery={stationery} isDisabled={print.isPending} />
      {partCount > 1 && (
        <div className="cluster">
          <Select
            aria-label={t('Part to print')}
            disabled={print.isPending}
            value={part}
            onChange={setPart}
            options={Array.from({ length: partCount }, (_, index) => ({
              value: index + 1,
              label: t('Part {part} of {count}', { part: index + 1, count: partCount }),
            }))}
          />
          <span className="muted">
            {t('Each has up to {count, number} orders.', { count: ORDERS_A_PART })}
          </span>
        </div>
      )}
      {sorted && sorted.skipped.length > 0 && <SkippedList noun="order" skipped={sorted.skipped} />}
      {error && <Alert type="error" showIcon title={error.message} />}
      {packings.isFetching && ids.length > 1 && (
        <ProgressBar label={t('Fetching the orders')} done={loadedCount} total={ids.length} />
      )}
      <p className="muted small" role="status">
        {print.isPending && !packings.isFetching
          ? t('Laying out the pages…')
          : t('Print at 100% scale, so that barcodes and labels keep their size.')}
      </p>
    </PrintFrame>
  );
}
