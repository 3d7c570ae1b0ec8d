import type { ReactNode } from 'react';
import type { Prices } from '@shared/orders/price-rows';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import styles from '../counter.module.css';

interface FigureProps {
  label: string;
  amount: number;
  currency: string;
  isChange?: boolean;
}

/** An amount that can be read from the other side of the counter. */
export function Figure({ label, amount, currency, isChange }: FigureProps): ReactNode {
  return (
    <dl className={styles.figure} data-is-change={isChange}>
      <dt>{label}</dt>
      <dd>{formatMoney(amount, currency)}</dd>
    </dl>
  );
}

interface BillPanelProps {
  prices: Prices;
  /** Set if a deposit has paid the rest. */
  leftToPay?: number;
  /** Set if goods have come back: what the order comes to without them. `prices` still hold their tax. */
  newTotal?: number;
  children: ReactNode;
}

function nameFigure(leftToPay?: number, newTotal?: number): string {
  if (!leftToPay) return newTotal === undefined ? t('Total') : t('New total');
  return leftToPay > 0 ? t('Left to pay') : t('To be paid back');
}

export function BillPanel({ prices, leftToPay, newTotal, children }: BillPanelProps): ReactNode {
  const { totalPrice, taxPrice, shippingPrice, currency } = prices;
  const money = (amount: number): string => formatMoney(amount, currency);
  const tax = money(taxPrice);
  const parts =
    shippingPrice > 0
      ? t('{tax} tax and {shipping} shipping', { tax, shipping: money(shippingPrice) })
      : t('{tax} tax', { tax });
  return (
    <section className={styles.bill} aria-label={t('Payment')}>
      <div>
        <Figure
          label={nameFigure(leftToPay, newTotal)}
          amount={Math.abs(leftToPay ?? newTotal ?? totalPrice)}
          currency={currency}
        />
        {newTotal === undefined && (
          <p className={styles.included}>
            {leftToPay !== undefined
              ? t('The total of {total} includes {parts}', { total: money(totalPrice), parts })
              : t('Includes {parts}', { parts })}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}
