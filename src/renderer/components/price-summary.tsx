import type { ReactNode } from 'react';
import { formatMoney } from '@shared/money';
import type { Prices } from '@renderer/cart/price-cart';
import { Panel } from './panel';
import styles from './price-summary.module.css';

const ROWS = [
  ['Items', 'itemsPrice'],
  ['Shipping', 'shippingPrice'],
  ['Tax', 'taxPrice'],
  ['Order Total', 'totalPrice'],
] as const;

interface PriceSummaryProps {
  prices: Prices;
  /** What can be done about the total: place the order, pay it. */
  children?: ReactNode;
}

export function PriceSummary({ prices, children }: PriceSummaryProps): ReactNode {
  return (
    <Panel title="Order Summary">
      <PriceRows
        rows={ROWS.map(([label, field]) => [label, formatMoney(prices[field], prices.currency)])}
      />
      {children}
    </Panel>
  );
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
