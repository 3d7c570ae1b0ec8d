import { Alert, Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { countOf } from '@shared/count-of';
import type { TrackingImportOptions, TrackingLine } from '@shared/schemas/tracking';
import { Dialog } from '@renderer/components/dialog';
import { Loading } from '@renderer/components/query-view';
import { CARRIER_OPTIONS } from './carrier-options';
import { useImport, usePreview, type ChosenCsv } from './tracking-api';
import { TrackingLines } from './tracking-lines';
import styles from './tracking.module.css';

const WARNINGS_SHOWN = 3;

const isChange = ({ outcome, ships }: TrackingLine): boolean =>
  ships || outcome === 'added' || outcome === 'replaced';

interface TrackingImportDialogProps {
  csv: ChosenCsv;
  onClose: () => void;
}

export function TrackingImportDialog({ csv, onClose }: TrackingImportDialogProps): ReactNode {
  const [options, setOptions] = useState<TrackingImportOptions>({});
  const preview = usePreview(csv, options);
  const importing = useImport(csv);
  const { lines = [], warnings = [] } = preview.data ?? {};
  const changeCount = lines.filter(isChange).length;
  const unpaidCount = lines.filter((line) => line.ships && line.isUnpaid).length;
  const notices = [
    ...(unpaidCount > 0
      ? [`${countOf(unpaidCount, 'unpaid order')} would be marked shipped.`]
      : []),
    ...warnings.slice(0, WARNINGS_SHOWN),
    ...(warnings.length > WARNINGS_SHOWN
      ? [`And ${countOf(warnings.length - WARNINGS_SHOWN, 'more warning')}.`]
      : []),
  ];

  return (
    <Dialog
      title={
        <>
          Tracking numbers in <bdi>{csv.name}</bdi>
        </>
      }
      width={820}
      okText={changeCount > 0 ? `Update ${countOf(changeCount, 'order')}` : 'Nothing to update'}
      okButtonProps={{ disabled: changeCount === 0 || preview.isFetching }}
      confirmLoading={importing.isPending}
      onOk={() => importing.mutate(options, { onSuccess: onClose })}
      onCancel={onClose}
    >
      {preview.isPending && <Loading />}
      {preview.error && <Alert type="error" showIcon title={preview.error.message} />}
      {preview.data && (
        <div className="stack">
          <div className={styles.options}>
            <Checkbox
              checked={options.markShipped}
              onChange={({ target }) => setOptions({ ...options, markShipped: target.checked })}
            >
              Also mark these orders shipped
            </Checkbox>
            <Select<string>
              allowClear
              className={styles.carrier}
              aria-label="Carrier, where the file names none"
              placeholder="Carrier, where the file names none"
              options={CARRIER_OPTIONS}
              value={options.carrier}
              onChange={(carrier) => setOptions({ ...options, carrier })}
            />
          </div>
          {notices.map((notice) => (
            <Alert key={notice} type="warning" showIcon title={notice} />
          ))}
          <TrackingLines lines={lines} />
        </div>
      )}
    </Dialog>
  );
}
