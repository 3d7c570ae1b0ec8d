import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { PARTLY_SENT_STATUSES, TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { sumOf } from '@shared/lists/sums';
import { unitsAtHand } from '@shared/orders/count-units';
import { t } from '@shared/words/say';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { nextStepOf } from '@renderer/entities/order/steps/next-step';
import { useStep } from '@renderer/entities/order/steps/order-steps';
import { useCommands } from '@renderer/lib/commands/commands';
import { HoldDialog } from './hold';
import { ShipDialog } from './ship-dialog';

/** Sending a part of the order, and holding it back. Only what is likely to come next has a button. */
export function useShippingActions(order: Order): OrderActions & { buttons: ReactNode } {
  const [dialog, setDialog] = useState<'ship' | 'hold' | null>(null);
  const step = useStep();
  const { _id, number, isOnHold, fulfilmentStatus: stage } = order;
  const isToSend = TO_SEND_STATUSES.includes(stage) && !order.isCancelling;
  const isPartlySent = PARTLY_SENT_STATUSES.includes(stage);
  const canGoInParts =
    (sumOf(order.orderItems, 'quantityToShip') > 1 || isPartlySent) &&
    (!order.isWaitingForGoods || order.orderItems.some(unitsAtHand));
  const next = nextStepOf(order);
  const choices = [
    canGoInParts &&
      !isOnHold &&
      !order.isDisputed && {
        label:
          order.delivery.kind === 'pickup'
            ? t('Choose what to hand over')
            : t('Choose what to ship'),
        isMain: next === 'ship_available',
        isLikely: next === 'ship_available' || isPartlySent,
        run: () => setDialog('ship'),
      },
    isOnHold
      ? {
          label: t('Release|an order on hold'),
          isMain: true,
          isLikely: true,
          run: () => step.mutate({ action: 'release', ids: [_id] }),
        }
      : {
          label: t('Put on hold|button'),
          isMain: false,
          isLikely: false,
          run: () => setDialog('hold'),
        },
  ].flatMap((choice) => (isToSend && choice) || []);
  const likely = choices.filter(({ isLikely }) => isLikely);
  useCommands(
    'shipping',
    likely.map((choice) => ({ ...choice, hint: t('Order #{number}', { number }) })),
  );

  const close = (): void => setDialog(null);
  return {
    buttons: likely.map(({ label, isMain, run }) => (
      <Button
        key={label}
        type={isMain ? 'primary' : 'default'}
        disabled={step.isPending}
        onClick={run}
      >
        {label}
      </Button>
    )),
    choices: choices.filter(({ isLikely }) => !isLikely),
    dialog: (
      <>
        {dialog === 'ship' && <ShipDialog order={order} onClose={close} />}
        {dialog === 'hold' && <HoldDialog order={order} onClose={close} />}
      </>
    ),
  };
}
