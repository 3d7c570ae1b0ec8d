import { BarChartOutlined } from '@ant-design/icons';
import { Segmented } from 'antd';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { SalesReport, Takings } from '@shared/api/operations/reports';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { Panel } from '@renderer/ui/layout/panel';
import styles from '../reports.module.css';
import { TakingsTable } from '../takings-table';
import { nameOfDays } from './period-names';

const SalesChart = lazy(() => import('./sales-chart'));

export function SalesOverTime({ report }: { report: SalesReport }): ReactNode {
  const { total, period, periods } = report;
  const [view, setView] = useState('chart');
  const title = t('Sales by {period, select, day {day} week {week} other {month}}', { period });
  const views = (
    <Segmented
      aria-label={t('View|noun')}
      options={[
        { value: 'chart', label: t('Chart') },
        { value: 'table', label: t('Table') },
      ]}
      value={view}
      onChange={setView}
    />
  );

  return (
    <Panel title={title} extra={views}>
      <Headline total={total} />
      {view === 'chart' ? (
        <div className={styles.chart}>
          <Suspense>
            <SalesChart report={report} />
          </Suspense>
        </div>
      ) : (
        <TakingsTable
          caption={title}
          heading={t('Dates')}
          rows={periods.map((days) => ({ key: days.from, name: nameOfDays(days), takings: days }))}
          total={total}
        />
      )}
    </Panel>
  );
}

function Headline({ total }: { total: Takings }): ReactNode {
  const { net, orders, taken, voided, refunded } = total;
  const figures = {
    [t('Net sales')]: <Money amount={net} />,
    [t('Orders sold')]: formatNumber(orders),
    [t('Average order')]: orders > 0 ? <Money amount={(taken - voided) / orders} /> : '–',
    [t('Refunded')]: <Money amount={refunded} />,
  };
  return (
    <dl className={styles.headline}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt className="muted small">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function NoSales(): ReactNode {
  const { hasSamples } = useShop();
  return (
    <Panel>
      <EmptyState icon={<BarChartOutlined />} title={t('No sales on these days')}>
        {hasSamples
          ? t('Sample orders are in no report. Your own sales will show here.')
          : t(
              'An order counts on the day it is fully paid or put on account. Choose other dates to look further back.',
            )}
      </EmptyState>
    </Panel>
  );
}
