import { Alert, Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type {
  ChosenColumns,
  TrackingImportOptions,
  TrackingReport,
} from '@shared/api/sales/tracking';
import { t } from '@shared/words/say';
import { rich } from '@renderer/lib/language/rich';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Warnings } from '@renderer/ui/feedback/warnings';
import { CARRIER_OPTIONS } from './carrier-options';
import { ColumnChoice } from './column-choice';
import {
  countOrders,
  isChange,
  useColumns,
  useImport,
  useImportPlan,
  type ChosenCsv,
} from './tracking-api';
import { TrackingLines } from './tracking-lines';
import styles from './tracking.module.css';

/** What is sent is what the screen shows, so a column that is shown as none is not looked for. */
const NO_COLUMNS = { carrierColumn: 0, urlColumn: 0, voidedColumn: 0 };

interface TrackingImportDialogProps {
  csv: ChosenCsv;
  onClose: () => void;
}

export function TrackingImportDialog({ csv, onClose }: TrackingImportDialogProps): ReactNode {
  const file = useColumns(csv);
  const [picked, setPicked] = useState<ChosenColumns>();
  const chosen = picked ?? file.data?.found ?? {};
  const isMapped = Boolean(chosen.orderColumn && chosen.numberColumn);
  const [options, setOptions] = useState<TrackingImportOptions>({});
  const request = isMapped ? { ...NO_COLUMNS, ...chosen, ...options } : null;
  const { query, shown } = useImportPlan(csv, request);
  const importing = useImport(csv);
  const lines = query.data?.lines ?? [];
  const changeCount = countOrders(lines.filter(isChange));
  const canKeep =
    options.keepEarlier !== undefined || lines.some(({ outcome }) => outcome === 'replaced');
  const idleText = query.data ? t('Nothing to update') : t('Update orders');

  return (
    <Dialog
      title={rich('Tracking numbers in {file}', { file: <bdi>{csv.name}</bdi> })}
      width={820}
      style={{ top: 24 }}
      okText={
        changeCount > 0
          ? t('Update {count, plural, one {# order} other {# orders}}', { count: changeCount })
          : idleText
      }
      okButtonProps={{ disabled: changeCount === 0 || !shown }}
      confirmLoading={importing.isPending}
      onOk={() => shown && importing.mutate(shown, { onSuccess: onClose })}
      onCancel={onClose}
    >
      <div className="stack" inert={importing.isPending}>
        <QueryView query={file}>
          {({ columns, questions }) => (
            <>
              {questions.length > 0 && !(picked && isMapped) && (
                <Alert type="warning" showIcon title={questions.join(' ')} />
              )}
              <ColumnChoice columns={columns} value={chosen} onChange={setPicked} />
            </>
          )}
        </QueryView>
        {isMapped && (
          <>
            <div className={styles.options}>
              <Checkbox
                checked={options.markShipped}
                onChange={({ target }) => setOptions({ ...options, markShipped: target.checked })}
              >
                {t('Also mark these orders shipped')}
              </Checkbox>
              <Select<string>
                allowClear
                className={styles.carrier}
                aria-label={t('Carrier, where the file names none')}
                placeholder={t('Carrier, where the file names none')}
                options={CARRIER_OPTIONS}
                value={options.carrier}
                onChange={(carrier) => setOptions({ ...options, carrier })}
              />
            </div>
            {canKeep && (
              <Checkbox
                checked={options.keepEarlier}
                onChange={({ target }) => setOptions({ ...options, keepEarlier: target.checked })}
              >
                {t('Keep the earlier numbers, and add these as further parcels')}
              </Checkbox>
            )}
            <QueryView query={query}>{(plan) => <Plan plan={plan} />}</QueryView>
          </>
        )}
      </div>
    </Dialog>
  );
}

function Plan({ plan: { lines, warnings } }: { plan: TrackingReport }): ReactNode {
  const count = countOrders(lines.filter((line) => line.ships && line.isUnpaid));
  const unpaid =
    count > 0
      ? [
          t(
            '{count, plural, one {# unpaid order} other {# unpaid orders}} would be marked shipped.',
            { count },
          ),
        ]
      : [];
  return (
    <>
      <Warnings warnings={[...unpaid, ...warnings]} />
      <TrackingLines lines={lines} />
    </>
  );
}
