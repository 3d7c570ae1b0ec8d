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
      <dl className={styles.rows}>
        {ROWS.map(([label, field]) => (
          <div key={field}>
            <dt>{label}</dt>
            <dd>{formatMoney(prices[field], prices.currency)}</dd>
          </div>
        ))}
      </dl>
      {children}
    </Panel>
  );
}
