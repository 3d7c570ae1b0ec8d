import type { ReactNode } from 'react';
import type { RefundStatus } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { Refund } from '@shared/api/sales/refunds';
import { depositOf, listedTotalOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { Money } from '@renderer/entities/shop/money';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './order-money.module.css';
import { describeParts, TENDER_NAMES } from './payment-names';

/** An order's total in a list, and what is left to pay or to pay back. */
export function OrderTotal({ order }: { order: Order }): ReactNode {
  return (
    <div className={styles.total}>
      <Money amount={listedTotalOf(order)} currency={order.currency} />
      {depositOf(order) > 0 && (
        <div className="muted small">
          {t('{amount} to pay', { amount: formatMoney(order.balance, order.currency) })}
        </div>
      )}
      {order.balance < 0 && (
        <div className="muted small">
          {t('{amount} to pay back', { amount: formatMoney(-order.balance, order.currency) })}
        </div>
      )}
    </div>
  );
}

export function PaymentLines({ order }: { order: Order }): ReactNode {
  const hasSeveral = new Set(order.payments.map(({ paymentId }) => paymentId)).size > 1;
  const isDated = hasSeveral || depositOf(order) > 0;
  const money = (amount: number): ReactNode => <Money amount={amount} currency={order.currency} />;
  return order.payments.map(({ _id, method, amount, tendered, change, createdAt }) => (
    <p key={_id} className="muted">
      {amount < 0
        ? rich('Voided {amount}', { amount: money(-amount) })
        : rich('Received {amount}', { amount: money(amount) })}
      {' · '}
      {say(TENDER_NAMES[method])}
      {tendered !== null && change !== null && change > 0 && (
        <>
          {' · '}
          {rich('{tendered} tendered, {change} change', {
            tendered: money(tendered),
            change: money(change),
          })}
        </>
      )}
      {isDated && (
        <>
          {' · '}
          <ShopTime at={createdAt} />
        </>
      )}
    </p>
  ));
}

function RefundStatusBadge({ status }: { status: RefundStatus }): ReactNode {
  if (status === 'pending')
    return <StatusBadge tone="warning">{t('Waiting for PayPal')}</StatusBadge>;
  return status === 'failed' && <StatusBadge tone="danger">{t('Did not go through')}</StatusBadge>;
}

const describeCredit = ({ creditedAmount }: Refund, currency: string): string =>
  t('{amount} taken off the balance', { amount: formatMoney(creditedAmount, currency) });

function describeWay(refund: Refund, currency: string): string {
  if (refund.amount > 0) return describeParts(refund.parts, currency);
  return refund.creditedAmount > 0 ? describeCredit(refund, currency) : t('Back in stock');
}

export function Refunds({ order }: { order: Order }): ReactNode {
  const { refunds, currency } = order;
  if (refunds.length === 0) return null;
  const total = (
    <span className="muted">
      {rich('{amount} refunded', {
        amount: <Money amount={order.refundedPrice} currency={currency} />,
      })}
    </span>
  );
  return (
    <Panel title={t('Refunds')} extra={total}>
      <ul className="stack">
        {refunds.map((refund) => (
          <li key={refund._id} className={styles.refund}>
            <div>
              <p>{contentsOf(refund, order)}</p>
              {refund.reason && <p dir="auto">{t('“{text}”', { text: refund.reason })}</p>}
              <p className="muted small">
                {describeWay(refund, currency)} ·{' '}
                <ShopTime at={refund.completedAt ?? refund.createdAt} withClock />
              </p>
              {refund.amount > 0 && refund.creditedAmount > 0 && (
                <p className="muted small">{describeCredit(refund, currency)}</p>
              )}
              <RefundStatusBadge status={refund.status} />
            </div>
            <strong data-status={refund.status}>
              <Money amount={refund.amount} currency={currency} />
            </strong>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function contentsOf(refund: Refund, { orderItems }: Order): string {
  const { lines, shippingAmount, depositAmount, overpaidAmount } = refund;
  if (depositAmount > 0) return t('Deposit');
  if (overpaidAmount > 0 && overpaidAmount === refund.amount) return t('Overpaid');
  // Goodwill names no goods, and nor does a sum that was refunded at PayPal.
  if (lines.some(({ quantity }) => quantity === 0)) return t('Part of the price');
  const parts = lines.map(
    ({ position, quantity }) => `${quantity} × ${orderItems[position]?.name ?? ''}`,
  );
  if (shippingAmount > 0) parts.push(t('Shipping'));
  if (overpaidAmount > 0) parts.push(t('Overpaid'));
  // The line that it was for may have been removed since.
  return parts.join(', ') || t('Part of the price');
}
