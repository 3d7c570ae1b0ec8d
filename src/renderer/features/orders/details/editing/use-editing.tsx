import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { isOnAccount } from '@shared/orders/on-account';
import { owedBack } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { PayBackDialog } from '@renderer/entities/order/money-back/pay-back';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { useCommands } from '@renderer/lib/commands/commands';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { PaymentDialog } from '../payment-dialog';
import { EditOrderDialog } from './edit-dialog';
import { hasGoodsToEdit } from './edit-draft';
import styles from './editing.module.css';

interface Editing extends OrderActions {
  /** For the head of the order's items, while some have not left. */
  button: ReactNode;
}

/** What follows an edit that changed the total. */
function nextAfter(order: Order, before: Order): 'collect' | 'pay_back' | null {
  if (order.totalPrice < before.totalPrice) return owedBack(order) > 0 ? 'pay_back' : null;
  const paysLater = isOnAccount(order) || order.delivery.paysOnDelivery;
  return order.totalPrice > before.totalPrice && order.balance > 0 && !paysLater ? 'collect' : null;
}

/** `linkChoices` are the ways to give the customer a link by which to pay. */
export function useEditing(order: Order, linkChoices: OrderActions['choices']): Editing {
  const [step, setStep] = useState<'edit' | 'collect' | 'pay' | 'pay_back' | null>(null);
  // The page's own copy of the order catches up a moment after the next dialog has opened.
  const [saved, setSaved] = useState(order);
  const [open, close] = [() => setStep('edit'), () => setStep(null)];
  const canChange =
    order.fulfilmentStatus !== 'cancelled' &&
    !['pending', 'refunded'].includes(order.paymentStatus) &&
    !order.isDisputed &&
    !order.refunds.some(({ status }) => status === 'pending');
  const canEdit = canChange && hasGoodsToEdit(order);
  const hint = t('Order #{number}', { number: order.number });
  useCommands('order-edit', canEdit ? [{ label: t('Edit order'), hint, run: open }] : []);

  const dialogs = {
    edit: (
      <EditOrderDialog
        order={order}
        onClose={close}
        onSaved={(edited, before) => {
          setSaved(edited);
          setStep(nextAfter(edited, before));
        }}
      />
    ),
    collect: (
      <CollectDialog
        order={saved}
        linkChoices={linkChoices}
        onPay={() => setStep('pay')}
        onClose={close}
      />
    ),
    pay: <PaymentDialog order={order} onClose={close} />,
    pay_back: <PayBackDialog order={saved} onClose={close} />,
  };
  return {
    button: canEdit && (
      <Button size="small" onClick={open}>
        {t('Edit order')}
      </Button>
    ),
    choices: canChange && !canEdit ? [{ label: t('Change billing address'), run: open }] : [],
    dialog: step && dialogs[step],
  };
}

interface CollectDialogProps {
  order: Order;
  linkChoices: OrderActions['choices'];
  onPay: () => void;
  onClose: () => void;
}

function CollectDialog({ order, linkChoices, onPay, onClose }: CollectDialogProps): ReactNode {
  const amount = formatMoney(order.balance, order.currency);
  return (
    <Dialog
      title={t('{amount} is left to pay on order #{number}', { amount, number: order.number })}
      onCancel={onClose}
      footer={
        <div className={styles.footer}>
          <Button onClick={onClose}>{t('Later')}</Button>
          {linkChoices.map(({ label, run }) => (
            <Button
              key={label}
              onClick={() => {
                onClose();
                run();
              }}
            >
              {label}
            </Button>
          ))}
          <Button type="primary" autoFocus onClick={onPay}>
            {t('Take payment')}
          </Button>
        </div>
      }
    >
      <p>{t('The order waits under To pay until this is paid.')}</p>
    </Dialog>
  );
}
