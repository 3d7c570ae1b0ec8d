import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { balanceRowsOf, priceRowsOf, type PriceRow, type Prices } from '@shared/orders/price-rows';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './price-summary.module.css';

interface PriceSummaryProps {
  prices: Prices;
  /** False for goods that are collected. */
  isShipped?: boolean;
  /** What can be done about the total: place the order, pay it. */
  children?: ReactNode;
}

export function PriceSummary({ prices, isShipped = true, children }: PriceSummaryProps): ReactNode {
  return (
    <Panel title={t('Order Summary')}>
      <PriceSums prices={prices} isShipped={isShipped} totalLabel={t('Order Total')} />
      {children}
    </Panel>
  );
}

export function PriceSums(props: {
  prices: Prices;
  isShipped: boolean;
  totalLabel: string;
}): ReactNode {
  const { prices, totalLabel } = props;
  const rows: PriceRow[] = [...priceRowsOf(prices, props), [totalLabel, prices.totalPrice]];
  return (
    <PriceRows rows={rows.map(([label, sum]) => [label, formatMoney(sum, prices.currency)])} />
  );
}

/** What came back, what was paid, and who still owes what. */
export function BalanceRows({ order }: { order: Order }): ReactNode {
  const rows = balanceRowsOf(order);
  if (rows.length === 0) return null;
  return <PriceRows rows={rows.map(([label, sum]) => [label, formatMoney(sum, order.currency)])} />;
}

/** Amounts under each other, of which the last is the total. */
export function PriceRows({ rows }: { rows: [label: string, amount: string][] }): ReactNode {
  return (
    <dl className={styles.rows}>
      {rows.map(([label, amount]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
