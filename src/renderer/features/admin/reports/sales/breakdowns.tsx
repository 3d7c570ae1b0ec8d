import type { ReactNode } from 'react';
import type { SalesReport } from '@shared/api/operations/reports';
import { say, t } from '@shared/words/say';
import { CHANNEL_NAMES } from '@renderer/entities/order/order-names';
import { useShop } from '@renderer/entities/shop/shop-api';
import styles from '../reports.module.css';
import { Ranking, type RankedRow } from './ranking';

const MOST_CATEGORIES = 6;

const goodsRow = (key: string, name: string, units: number, net: number): RankedRow => ({
  key,
  name,
  detail: t('{count, plural, one {# unit} other {# units}}', { count: units }),
  amount: net,
});

/** The largest, and one row for all the others. */
function categoryRows({ categories }: SalesReport): RankedRow[] {
  const rows = categories.map(({ category, units, net }) =>
    goodsRow(`category:${category}`, category || t('No category'), units, net),
  );
  if (rows.length <= MOST_CATEGORIES) return rows;

  const others = categories.slice(MOST_CATEGORIES - 1);
  const sum = (figure: 'units' | 'net'): number =>
    others.reduce((soFar, other) => soFar + other[figure], 0);
  const rest = goodsRow(
    'others',
    t('{count, number} others', { count: others.length }),
    sum('units'),
    sum('net'),
  );
  return [...rows.slice(0, MOST_CATEGORIES - 1), rest];
}

export function Breakdowns({ report }: { report: SalesReport }): ReactNode {
  const { sellsOn } = useShop();
  const products = report.topProducts.map(({ _id, name, units, net }) =>
    goodsRow(_id, name, units, net),
  );
  const inUse = report.channels.filter(
    ({ channel, orders, net }) =>
      (channel !== 'desk' && sellsOn[channel]) || orders > 0 || net !== 0,
  );
  const channels = inUse.map(({ channel, orders, net }) => ({
    key: channel,
    name: say(CHANNEL_NAMES[channel]),
    detail: t('{count, plural, one {# order} other {# orders}}', { count: orders }),
    amount: net,
  }));
  return (
    <div className={styles.pair}>
      <Ranking title={t('Top products')} note={t('Without tax and shipping')} rows={products} />
      <div className={styles.column}>
        <Ranking
          title={t('By category')}
          note={t('Without tax and shipping')}
          rows={categoryRows(report)}
        />
        <Ranking title={t('By channel')} note={t('With tax and shipping')} rows={channels} />
      </div>
    </div>
  );
}
