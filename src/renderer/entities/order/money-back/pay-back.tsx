import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { owedBack } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { useCommands } from '@renderer/lib/commands/commands';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { ChangedNotice } from './changed-notice';
import styles from './money-back.module.css';
import { confirmable, MethodField, Quote } from './refund-parts';
import { useRefund, useRefundQuote } from './refunds-api';
import { useOpenedOrder } from './use-opened-order';

/** Shows only while the shop owes money on the order. */
export function PayBackButton({ order, size }: { order: Order; size?: 'large' }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const owed = owedBack(order);
  const label = t('Pay back {amount}', { amount: formatMoney(owed, order.currency) });
  const run = (): void => setOpen(true);
  const hint = t('Order #{number}', { number: order.number });
  useCommands('pay-back', owed > 0 ? [{ label, hint, run }] : []);
  return (
    <>
      {owed > 0 && (
        <Button type="primary" size={size} onClick={run}>
          {label}
        </Button>
      )}
      {isOpen && <PayBackDialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Pays back what an edit or a return has left the shop owing. */
export function PayBackDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const { order, before, askAgain } = useOpenedOrder(props.order);
  const [method, setMethod] = useState<Tender>();
  const isPossible = owedBack(order) > 0;
  const quote = useRefundQuote(order._id, isPossible ? { overpaid: true, method } : null);
  const shown = isPossible ? confirmable(quote) : null;
  const refund = useRefund(order._id);

  return (
    <Dialog
      title={t('Pay back on order #{number}', { number: order.number })}
      classNames={{ footer: styles.footer }}
      okText={
        shown
          ? t('Pay back {amount}', { amount: formatMoney(shown.plan.amount, order.currency) })
          : t('Pay back')
      }
      okButtonProps={{ disabled: !shown }}
      cancelText={isPossible ? t('Later') : t('Close')}
      confirmLoading={refund.isPending}
      onOk={() =>
        refund.mutate(
          { ...shown?.request, ...asLoaded(order) },
          { onSuccess: props.onClose, onError: askAgain(quote.renew) },
        )
      }
      onCancel={props.onClose}
    >
      <div className="stack">
        <ChangedNotice order={order} before={before} />
        {isPossible && (
          <>
            <p>{t('The customer has paid more than the order now comes to.')}</p>
            <MethodField order={order} value={method} onChange={setMethod} />
            <Quote quote={quote.query} order={order} />
          </>
        )}
      </div>
    </Dialog>
  );
}
