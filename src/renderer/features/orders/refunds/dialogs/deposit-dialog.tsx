import { useState, type ReactNode } from 'react';
import type { Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { billOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { ChangedNotice } from '@renderer/entities/order/money-back/changed-notice';
import { canPayDepositBack } from '@renderer/entities/order/money-back/left-to-refund';
import styles from '@renderer/entities/order/money-back/money-back.module.css';
import {
  confirmable,
  MethodField,
  Quote,
  ReasonField,
} from '@renderer/entities/order/money-back/refund-parts';
import { useRefund, useRefundQuote } from '@renderer/entities/order/money-back/refunds-api';
import { useOpenedOrder } from '@renderer/entities/order/money-back/use-opened-order';
import { Dialog } from '@renderer/ui/dialogs/dialog';

/** Pays back the deposit of an order whose goods have left. */
export function DepositDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const { order, before, askAgain } = useOpenedOrder(props.order);
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const [method, setMethod] = useState<Tender>();
  const [reason, setReason] = useState('');
  const isPossible = canPayDepositBack(order);
  const quote = useRefundQuote(order._id, isPossible ? { method } : null);
  const shown = isPossible ? confirmable(quote) : null;
  const refund = useRefund(order._id);

  return (
    <Dialog
      title={t('Pay back the deposit of order #{number}', { number: order.number })}
      classNames={{ footer: styles.footer }}
      width={460}
      okText={shown ? t('Pay back {amount}', { amount: money(shown.plan.amount) }) : t('Pay back')}
      okButtonProps={{ danger: true, disabled: !shown }}
      confirmLoading={refund.isPending}
      onOk={() =>
        refund.mutate(
          { ...shown?.request, ...asLoaded(order), reason },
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
              {t(
                'Its goods have left, so the order will owe all of {amount} again. This cannot be undone.',
                { amount: money(billOf(order)) },
              )}
            </p>
            <MethodField order={order} value={method} onChange={setMethod} />
            <ReasonField value={reason} onChange={setReason} />
            <Quote quote={quote.query} order={order} />
          </>
        )}
      </div>
    </Dialog>
  );
}
