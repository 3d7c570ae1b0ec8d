import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { leftOf } from '@renderer/entities/order/money-back/left-to-refund';
import { useUser } from '@renderer/lib/identity/session';

/** Tells staff their limit before they choose anything, if this order could take them past it. */
export function RefundLimitNote({ order }: { order: Order }): ReactNode {
  const limit = useUser()?.refundLimit;
  if (limit === undefined || limit >= order.totalPrice) return null;
  const left = leftOf(limit, order, ({ amount, creditedAmount }) => amount + creditedAmount);
  const money = (amount: number): string => formatMoney(amount, order.currency);

  let title = t('You may refund up to {amount} on this order.', { amount: money(left) });
  if (limit === 0) title = t('You may not make refunds. Ask an admin.');
  else if (left <= 0) {
    title = t('This order has reached your limit of {amount}. Ask an admin.', {
      amount: money(limit),
    });
  }
  return <Alert type={left > 0 ? 'info' : 'warning'} role="note" showIcon title={title} />;
}
