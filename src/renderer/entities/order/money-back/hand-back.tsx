// The shop sends money back through PayPal alone. Staff have to move every other part.
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { CounterTender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { RefundAmounts } from '@shared/api/sales/refunds';
import { tendersOf } from '@shared/orders/paid-by';
import { formatList, formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';

type Way = Pick<RefundAmounts, 'amount' | 'method' | 'parts'>;

const WAYS: Record<CounterTender, (amount: string) => string> = {
  cash: (amount) => t('{amount} in cash', { amount }),
  terminal: (amount) => t('{amount} on the card terminal', { amount }),
  transfer: (amount) => t('{amount} by bank transfer', { amount }),
};

/** `$30.00 on the card terminal and $20.00 in cash`. Empty if PayPal refunds it all. */
const partsByHand = ({ parts }: Way, { currency }: Order): string =>
  formatList(
    parts.flatMap(({ method, amount }) =>
      method === 'paypal' ? [] : WAYS[method](formatMoney(amount, currency)),
    ),
  );

const paypalPartOf = ({ parts }: Way): number =>
  parts.find(({ method }) => method === 'paypal')?.amount ?? 0;

function adviceOn(refund: Way, order: Order): string | null {
  if (order.isTest)
    return t('This test order was paid with pretend money. Give no real money back.');
  const byHand = partsByHand(refund, order);
  const byPayPal = formatMoney(paypalPartOf(refund), order.currency);
  if (paypalPartOf(refund) > 0) {
    if (!byHand)
      return tendersOf(order).length > 1 ? t('PayPal refunds all {byPayPal}.', { byPayPal }) : null;
    return t(
      'PayPal refunds {byPayPal}. Once it has confirmed, and not before, give back {byHand}.',
      { byPayPal, byHand },
    );
  }
  const isPlain = tendersOf(order).length === 1 && refund.method !== 'transfer';
  return isPlain ? null : t('Give back {byHand} yourself. This only records it.', { byHand });
}

/** Before a refund is confirmed, unless it goes without saying. */
export function HandBackAdvice(props: { order: Order; refund: Way }): ReactNode {
  const { order, refund } = props;
  const advice = refund.amount > 0 && adviceOn(refund, order);
  const type = order.isTest ? 'warning' : 'info';
  return advice && <Alert type={type} role="note" showIcon title={advice} />;
}

/** For refunds whose other parts follow PayPal's, which may be confirmed days later. */
export function HandBackNotes({ order }: { order: Order }): ReactNode {
  return order.refunds.map((refund) => {
    const { _id, status, completedAt } = refund;
    const byHand = partsByHand(refund, order);
    if (status === 'failed' || !byHand || paypalPartOf(refund) === 0) return null;
    const title = completedAt
      ? rich(
          'PayPal confirmed its part of the refund on {day}. Give back {byHand}, unless that has been done.',
          { day: <ShopTime at={completedAt} />, byHand },
        )
      : t(
          'Give nothing back yet. Once PayPal confirms its part of the refund, give back {byHand}.',
          { byHand },
        );
    const type = completedAt ? 'info' : 'warning';
    return <Alert key={_id} type={type} role="note" showIcon title={title} />;
  });
}
