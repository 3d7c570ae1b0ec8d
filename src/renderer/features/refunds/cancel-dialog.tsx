import { useState, type ReactNode } from 'react';
import { formatMoney } from '@shared/money';
import type { Tender } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import { Dialog } from '@renderer/components/dialog';
import styles from './refund-dialog.module.css';
import { confirmable, MethodField, Quote, ReasonField } from './refund-parts';
import { useCancel, useRefundQuote } from './refunds-api';

export function CancelDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const { isPaid, currency } = order;
  const [method, setMethod] = useState<Tender>();
  const [reason, setReason] = useState('');
  const cancel = useCancel(order._id);
  const isSent = cancel.isPending || cancel.isSuccess;
  const quote = useRefundQuote(order._id, isPaid ? { method } : null, isSent);
  const amount = isPaid && confirmable(quote);

  return (
    <Dialog
      title={`Cancel order #${order.number}`}
      classNames={{ footer: styles.footer }}
      width={460}
      okText={amount ? `Cancel and refund ${formatMoney(amount, currency)}` : 'Cancel order'}
      okButtonProps={{ danger: true, disabled: amount === null }}
      cancelText="Keep order"
      confirmLoading={cancel.isPending}
      onOk={() => cancel.mutate({ method, reason }, { onSuccess: onClose })}
      onCancel={onClose}
    >
      <div className="stack">
        <p>
          Its items go back in stock.{' '}
          {isPaid ? 'The payment is refunded, which cannot be undone.' : 'Nothing has been paid.'}
        </p>
        {isPaid && <MethodField order={order} value={method} onChange={setMethod} />}
        <ReasonField value={reason} onChange={setReason} />
        {isPaid && <Quote quote={quote} order={order} />}
      </div>
    </Dialog>
  );
}
