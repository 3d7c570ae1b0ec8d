import { Alert, Radio } from 'antd';
import type { ReactNode } from 'react';
import { COUNTER_TENDERS, TENDERS, type Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { ReturnQuote } from '@shared/api/sales/returns';
import { sumOf } from '@shared/lists/sums';
import { tendersOf } from '@shared/orders/paid-by';
import type { PriceRow } from '@shared/orders/price-rows';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { HandBackAdvice } from '@renderer/entities/order/money-back/hand-back';
import { TenderChoice } from '@renderer/entities/order/payment/tender-choice';
import { PriceRows } from '@renderer/entities/order/views/price-summary';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import styles from '../returns.module.css';
import type { Settlement, Settling } from './settlement';

/** What the return comes to. */
export function Difference({ order, quote }: { order: Order; quote: ReturnQuote }): ReactNode {
  const { returnedPrice, shippingPrice, exchange, balance } = quote;
  const parts: (PriceRow | false)[] = [
    [t('Returned'), -returnedPrice],
    shippingPrice > 0 && [t('Shipping'), -shippingPrice],
    exchange.length > 0 && [t('In exchange'), sumOf(exchange, 'totalPrice')],
    order.balance !== 0 && [
      order.balance > 0 ? t('Owed before') : t('Overpaid before'),
      order.balance,
    ],
    balance < 0 ? [t('To pay back'), -balance] : [t('Left to pay'), balance],
  ];
  const rows = parts.filter((row) => row !== false);
  return (
    <div className={styles.quote} role="status">
      <PriceRows rows={rows.map(([label, sum]) => [label, formatMoney(sum, order.currency)])} />
    </div>
  );
}

interface SettleFieldsProps {
  order: Order;
  quote: ReturnQuote;
  way: Settlement['way'];
  settling: Settling;
  onChange: (settling: Settling) => void;
}

/** How the difference is paid or paid back, or that it is left for later. */
export function SettleFields({
  order,
  quote,
  way,
  settling,
  onChange,
}: SettleFieldsProps): ReactNode {
  const { balance, payBackObstacle } = quote;
  if (balance === 0) return null;
  if (payBackObstacle) {
    const description = t('You can record it now, and leave paying back to them.');
    return (
      <Alert
        type="warning"
        role="note"
        showIcon
        title={payBackObstacle}
        description={description}
      />
    );
  }

  const isOwed = balance > 0;
  const label = isOwed ? t('Paid by') : t('Refund by');
  const choose = (chosen: Tender | 'later'): void =>
    onChange({ ...settling, [isOwed ? 'payBy' : 'backBy']: chosen });
  return (
    <div className={styles.section}>
      <span aria-hidden>{label}</span>
      <TenderChoice
        key={label}
        label={label}
        tenders={!isOwed && tendersOf(order).includes('paypal') ? TENDERS : COUNTER_TENDERS}
        value={way === 'later' ? null : way}
        onChange={choose}
      >
        <Radio name="tender" checked={way === 'later'} onChange={() => choose('later')}>
          {t('Later')}
        </Radio>
      </TenderChoice>
      {isOwed && way === 'cash' && (
        <CashReceived
          due={balance}
          currency={order.currency}
          value={settling.tendered}
          onChange={(tendered) => onChange({ ...settling, tendered })}
        />
      )}
      {!isOwed && way && way !== 'later' && (
        <HandBackAdvice
          order={order}
          refund={{ amount: -balance, method: way, parts: [{ method: way, amount: -balance }] }}
        />
      )}
    </div>
  );
}

function CashReceived(props: {
  due: number;
  currency: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}): ReactNode {
  const { due, currency, value, onChange } = props;
  return (
    <div className="cluster">
      <label className="cluster">
        {t('Cash received')}
        <MoneyInput
          aria-label={t('Cash received')}
          currency={currency}
          style={{ width: 140 }}
          value={value}
          onChange={(typed) => onChange(Number(typed) || undefined)}
        />
      </label>
      <strong role="status">
        {value !== undefined &&
          value >= due &&
          t('Change due: {amount}', { amount: formatMoney(value - due, currency) })}
      </strong>
    </div>
  );
}
