import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  IN_SHOP_STATUSES,
  PACKED_STATUSES,
  PAYABLE_STATUSES,
  TO_SEND_STATUSES,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { isCleared } from '@shared/orders/on-account';
import { depositOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { OrderCustomer } from '@renderer/entities/customer/order-customer';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { nextStepOf } from '@renderer/entities/order/steps/next-step';
import { useStep } from '@renderer/entities/order/steps/order-steps';
import { useCommands } from '@renderer/lib/commands/commands';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { Panel } from '@renderer/ui/layout/panel';
import { useDeliver } from './details-api';
import { PaymentDialog } from './payment-dialog';

interface StaffActionsProps {
  order: Order;
  /** Further things to do with the order. */
  children?: ReactNode;
}

/** Who ordered, and the steps that staff take next. */
export function StaffActions({ order, children }: StaffActionsProps): ReactNode {
  const { _id, number, delivery, paymentStatus, fulfilmentStatus: stage } = order;
  const [isPaying, setPaying] = useState(false);
  const confirm = useConfirm();
  const step = useStep();
  const deliver = useDeliver();
  const next = nextStepOf(order);
  const take = (action: 'ready' | 'ship') => (): void =>
    step.mutate({ action, ids: [_id], ...asLoaded(order) });

  const handingOver = (action: 'ship' | 'deliver', onConfirm: () => void) => (): void => {
    const question = {
      okText: action === 'ship' ? t('Ship anyway') : t('Deliver anyway'),
      onConfirm,
    };
    if (isCleared(order) || (action === 'ship' && delivery.paysOnDelivery && order.balance > 0))
      onConfirm();
    else if (paymentStatus === 'refunded')
      confirm({ ...question, title: t('This order was refunded') });
    else if (depositOf(order) > 0) {
      const left = formatMoney(order.balance, order.currency);
      const content = t(
        '{left} is left to pay. You can {action, select, ship {ship} other {deliver}} it now and take that later.',
        { left, action },
      );
      confirm({ ...question, title: t('This order is only partly paid'), content });
    } else {
      const content = t(
        'You can {action, select, ship {ship} other {deliver}} it now and take the payment later.',
        { action },
      );
      confirm({ ...question, title: t('This order has not been paid'), content });
    }
  };
  const isToSend = TO_SEND_STATUSES.includes(stage);
  const isHeldBack = order.isCancelling || (order.isDisputed && isToSend);
  const canLeave = isToSend && !order.isOnHold && !order.isWaitingForGoods;
  // Its parcels are delivered one by one.
  const isPartlyUnderWay = stage === 'partly_shipped' && delivery.kind !== 'pickup';
  const steps = [
    PAYABLE_STATUSES.includes(paymentStatus) && {
      label: t('Take payment'),
      isMain: next === 'pay',
      run: () => setPaying(true),
    },
    canLeave &&
      !PACKED_STATUSES.includes(stage) && {
        label: t('Mark ready'),
        isMain: next === 'ready',
        run: take('ready'),
      },
    canLeave &&
      delivery.kind !== 'pickup' && {
        label: nameShipping(order),
        isMain: next === 'ship',
        run: handingOver('ship', take('ship')),
      },
    (stage === 'shipped' || (canLeave && !isPartlyUnderWay)) && {
      label: t('Mark as Delivered!'),
      isMain: next === 'deliver',
      run: handingOver('deliver', () => deliver.mutate(order)),
    },
  ].flatMap((one) => (one && stage !== 'cancelled' && !isHeldBack ? one : []));
  useCommands(
    'order',
    steps.map((one) => ({ ...one, hint: t('Order #{number}', { number }) })),
  );

  return (
    <Panel title={t('Customer')}>
      <OrderCustomer order={order} />
      {steps.map(({ label, isMain, run }) => (
        <Button
          key={label}
          type={isMain ? 'primary' : 'default'}
          disabled={step.isPending || deliver.isPending}
          onClick={({ detail: clicks }) => {
            // By a double click's second half, the next step has slid under the pointer.
            if (clicks < 2) run();
          }}
        >
          {label}
        </Button>
      ))}
      {next === 'ship' &&
        delivery.kind === 'ship' &&
        IN_SHOP_STATUSES.includes(stage) &&
        steps.length > 0 && (
          <p className="muted small">{t('Only Mark shipped sends the shipping e-mail.')}</p>
        )}
      {children}
      {isPaying && <PaymentDialog order={order} onClose={() => setPaying(false)} />}
    </Panel>
  );
}

function nameShipping({ delivery, fulfilmentStatus }: Order): string {
  if (delivery.kind === 'local') return t('Mark out for delivery');
  return IN_SHOP_STATUSES.includes(fulfilmentStatus) ? t('Mark shipped') : t('Ship the rest');
}
