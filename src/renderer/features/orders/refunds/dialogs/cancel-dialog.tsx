import { useState, type ReactNode } from 'react';
import type { Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { hasDeposit } from '@shared/orders/paid-by';
import { isVoidedSale } from '@shared/orders/voided-sale';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { ChangedNotice } from '@renderer/entities/order/money-back/changed-notice';
import { canBeCancelled, isPartlySent } from '@renderer/entities/order/money-back/left-to-refund';
import styles from '@renderer/entities/order/money-back/money-back.module.css';
import {
  confirmable,
  MethodField,
  Quote,
  ReasonField,
} from '@renderer/entities/order/money-back/refund-parts';
import { useCancel, useRefundQuote } from '@renderer/entities/order/money-back/refunds-api';
import { useOpenedOrder } from '@renderer/entities/order/money-back/use-opened-order';
import { Dialog } from '@renderer/ui/dialogs/dialog';

export function CancelDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const [method, setMethod] = useState<Tender>();
  const [reason, setReason] = useState('');
  const { order, before, askAgain } = useOpenedOrder(props.order);
  const isPossible = canBeCancelled(order) && !isPartlySent(order);
  const holdsMoney = order.paymentStatus === 'partly_paid' || order.balance < 0;
  // An order that a discount made free counts as paid, with nothing to give back.
  const needsRefund = isPossible && (holdsMoney || (order.isPaid && order.totalPrice > 0));
  const quote = useRefundQuote(order._id, needsRefund ? { method } : null);
  const refund = confirmable(quote);
  const cancel = useCancel(order._id);
  const refundNote = hasDeposit(order)
    ? t('The deposit is refunded, which cannot be undone.')
    : t('The payment is refunded, which cannot be undone.');

  return (
    <Dialog
      title={t('Cancel order #{number}', { number: order.number })}
      classNames={{ footer: styles.footer }}
      width={460}
      okText={
        refund
          ? t('Cancel and refund {amount}', {
              amount: formatMoney(refund.plan.amount, order.currency),
            })
          : t('Cancel order')
      }
      okButtonProps={{ danger: true, disabled: !isPossible || (needsRefund && !refund) }}
      cancelText={isPossible ? t('Keep order') : t('Close')}
      confirmLoading={cancel.isPending}
      onOk={() =>
        cancel.mutate(
          { ...refund?.request, ...asLoaded(order), reason },
          { onSuccess: props.onClose, onError: askAgain(quote.renew) },
        )
      }
      onCancel={props.onClose}
    >
      <div className="stack">
        <ChangedNotice order={order} before={before} />
        {isPossible && (
          <>
            <p>
              {isVoidedSale(order) && t('Cancel this sale only if its goods are in the shop.')}{' '}
              {t('Its items go back in stock.')}{' '}
              {needsRefund ? refundNote : t('Nothing has been paid.')}
            </p>
            {needsRefund && <MethodField order={order} value={method} onChange={setMethod} />}
            <ReasonField value={reason} onChange={setReason} />
            {needsRefund && <Quote quote={quote.query} order={order} />}
          </>
        )}
      </div>
    </Dialog>
  );
}
