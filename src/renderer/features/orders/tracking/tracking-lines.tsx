import { Radio, Table, type TableColumnsType } from 'antd';
import { useState, type ReactNode } from 'react';
import type { TrackingLine } from '@shared/api/sales/tracking';
import { formatNumber } from '@shared/words/formats';
import { msg } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';

type Outcome = TrackingLine['outcome'];

const OUTCOMES = {
  added: { name: msg('New'), tone: 'success' },
  replaced: { name: msg('Replaced'), tone: 'warning' },
  removed: { name: msg('Removed|a tracking number'), tone: 'warning' },
  unchanged: { name: msg('Unchanged'), tone: 'neutral' },
  skipped: { name: msg('Skipped'), tone: 'danger' },
} as const;

const columns = (): TableColumnsType<TrackingLine> => [
  { title: t('Line|of a file'), dataIndex: 'line' },
  {
    title: t('Order'),
    render: (_value, { orderNumber, recipient }) => (
      <>
        {orderNumber}{' '}
        <div className="muted">
          <bdi>{recipient}</bdi>
        </div>
      </>
    ),
  },
  {
    title: t('Tracking'),
    render: (_value, { tracking, note }) => (
      <>
        {tracking && (
          <div>
            <bdi>{tracking.carrier}</bdi> {tracking.number}
            {!tracking.url && <span className="muted"> · {t('no link')}</span>}
          </div>
        )}
        <div className="muted">{note}</div>
      </>
    ),
  },
  {
    title: t('Result'),
    render: (_value, { outcome, ships, isUnpaid }) => (
      <span className="cluster">
        <StatusBadge tone={OUTCOMES[outcome].tone}>{say(OUTCOMES[outcome].name)}</StatusBadge>
        {ships && (
          <StatusBadge tone={isUnpaid ? 'warning' : 'success'}>
            {isUnpaid ? t('Ships unpaid') : t('Ships')}
          </StatusBadge>
        )}
      </span>
    ),
  },
];

/** What an import does with each line of its file. */
export function TrackingLines({ lines }: { lines: TrackingLine[] }): ReactNode {
  const [shown, setShown] = useState<Outcome | 'all'>('all');
  const linesOf = (which: string): TrackingLine[] =>
    lines.filter(({ outcome }) => which === 'all' || outcome === which);
  const groups = Object.entries({ all: { name: msg('All') }, ...OUTCOMES })
    .map(([value, { name }]) => ({ value, name, count: linesOf(value).length }))
    .filter(({ value, count }) => count > 0 || value === shown)
    .map(({ value, name, count }) => ({
      value,
      label: `${say(name)} ${formatNumber(count)}`,
    }));

  return (
    <>
      <Radio.Group
        optionType="button"
        aria-label={t('Lines to show')}
        options={groups}
        value={shown}
        onChange={({ target }) => setShown(target.value as Outcome | 'all')}
      />
      <Table
        key={shown}
        size="small"
        rowKey="key"
        columns={columns()}
        dataSource={linesOf(shown).map((line, key) => ({ ...line, key }))}
        scroll={{ x: 520 }}
        pagination={{ pageSize: 8, hideOnSinglePage: true, showSizeChanger: false }}
      />
    </>
  );
}
