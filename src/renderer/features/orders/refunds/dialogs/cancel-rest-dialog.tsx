import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { formatList, formatMoney } from '@shared/words/formats';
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

/** Cancels what has yet to leave a partly shipped order. */
export function CancelRestDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const [method, setMethod] = useState<Tender>();
  const [reason, setReason] = useState('');
  const { order, before, askAgain } = useOpenedOrder(props.order);
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const isPossible = canBeCancelled(order) && isPartlySent(order);
  const quote = useRefundQuote(order._id, isPossible ? { unshipped: true, method } : null);
  const shown = isPossible ? confirmable(quote) : null;
  const cancel = useCancel(order._id);
  const { data, error } = quote.query;
  const isRefund = order.isPaid
    ? data?.amount !== 0
    : Boolean(data?.amount) || method !== undefined;
  const goods = order.orderItems
    .filter(({ quantityToShip }) => quantityToShip > 0)
    .map((item) => `${item.quantityToShip} × ${wordLine(item).label}`);

  const confirm = (): void =>
    cancel.mutate(
      { method, reason, seen: isRefund ? shown?.request.seen : undefined, ...asLoaded(order) },
      { onSuccess: props.onClose, onError: askAgain(quote.renew) },
    );
  return (
    <Dialog
      title={t('Cancel the rest of order #{number}', { number: order.number })}
      classNames={{ footer: styles.footer }}
      width={460}
      okText={
        shown && isRefund
          ? t('Cancel and refund {amount}', { amount: money(shown.plan.amount) })
          : t('Cancel the rest')
      }
      okButtonProps={{ danger: true, disabled: !shown }}
      cancelText={isPossible ? t('Keep order') : t('Close')}
      confirmLoading={cancel.isPending}
      onOk={confirm}
      onCancel={props.onClose}
    >
      <div className="stack">
        <ChangedNotice order={order} before={before} />
        {isPossible && (
          <>
            <p>
              {t('This cancels {goods}. What has left stays sold.', { goods: formatList(goods) })}
            </p>
            {data && data.waivedAmount > 0 && (
              <p>{t('The order then owes {amount} less.', { amount: money(data.waivedAmount) })}</p>
            )}
            {isRefund && <MethodField order={order} value={method} onChange={setMethod} />}
            {isRefund && <ReasonField value={reason} onChange={setReason} />}
            {isRefund ? (
              <Quote quote={quote.query} order={order} />
            ) : (
              error && <Alert type="error" showIcon title={error.message} />
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
