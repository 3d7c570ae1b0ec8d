import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { isSame } from '@shared/api/rules/edited-fields';
import type { Order } from '@shared/api/sales/orders';
import { sumOf } from '@shared/lists/sums';
import { depositOf, hasDeposit } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { PAYMENT_STATUS_NAMES } from '@renderer/entities/order/order-names';
import { contentsOf } from '@renderer/entities/order/payment/order-money';
import { isPartlySent } from './left-to-refund';

function changesIn(order: Order, before: Order): string[] {
  const { paymentStatus, fulfilmentStatus, currency } = order;
  const refunds = order.refunds
    .slice(before.refunds.length)
    .filter(({ status }) => status !== 'failed')
    .map((refund) => {
      const [contents, amount] = [contentsOf(refund, order), formatMoney(refund.amount, currency)];
      return refund.status === 'pending'
        ? t('Being refunded: {contents}, {amount}.', { contents, amount })
        : t('Refunded: {contents}, {amount}.', { contents, amount });
    });
  const isPaidAnew =
    paymentStatus !== before.paymentStatus ||
    order.paidAt !== before.paidAt ||
    order.balance !== before.balance;
  return [
    ...refunds,
    isPaidAnew &&
      refunds.length === 0 &&
      t('Payment: {status}.', { status: PAYMENT_STATUS_NAMES[paymentStatus] }),
    hasDeposit(order) &&
      t('The deposit is {amount}.', { amount: formatMoney(depositOf(order), currency) }),
    order.totalPrice !== before.totalPrice &&
      t('Its total is now {amount}.', { amount: formatMoney(order.totalPrice, currency) }),
    order.returnedPrice !== before.returnedPrice && t('Goods have come back.'),
    isPartlySent(order) &&
      sumOf(order.orderItems, 'shippedQuantity') !== sumOf(before.orderItems, 'shippedQuantity') &&
      t('A part of it has left.'),
    fulfilmentStatus !== before.fulfilmentStatus &&
      !isPartlySent(order) &&
      t(
        'The order is now {status, select, open {open} ready {ready} shipped {shipped} delivered {delivered} other {cancelled}}.',
        { status: fulfilmentStatus },
      ),
    !isSame(order.shippingAddress, before.shippingAddress) && t('Its address was corrected.'),
  ].filter((change) => change !== false);
}

/** Says why a dialog asks a second time. */
export function ChangedNotice({ order, before }: { order: Order; before?: Order }): ReactNode {
  if (!before) return null;
  return (
    <Alert
      type="warning"
      showIcon
      title={t('Nothing was done, because this order changed after you opened it')}
      description={[...changesIn(order, before), t('Check whether this is still needed.')].join(
        ' ',
      )}
    />
  );
}
