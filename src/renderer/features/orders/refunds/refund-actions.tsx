import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import {
  canBeCancelled,
  canBeCredited,
  canBeRefunded,
  canPayDepositBack,
  isPartlySent,
} from '@renderer/entities/order/money-back/left-to-refund';
import { useCommands } from '@renderer/lib/commands/commands';
import { Panel } from '@renderer/ui/layout/panel';
import { CancelDialog } from './dialogs/cancel-dialog';
import { CancelRestDialog } from './dialogs/cancel-rest-dialog';
import { DepositDialog } from './dialogs/deposit-dialog';
import { RefundDialog } from './dialogs/refund-dialog';
import { useVoidChoices } from './use-void-choices';

/** All the ways in which staff take an order or its payment back. */
export function RefundActions({ order }: { order: Order }): ReactNode {
  const [dialog, setDialog] = useState<'refund' | 'deposit' | 'cancel' | 'rest' | null>(null);
  const voids = useVoidChoices(order);
  const choices = [
    canBeRefunded(order) && { label: t('Refund|verb'), run: () => setDialog('refund') },
    canBeCredited(order) && { label: t('Take an amount off'), run: () => setDialog('refund') },
    canBeCancelled(order) && {
      label: isPartlySent(order) ? t('Cancel the rest') : t('Cancel order'),
      run: () => setDialog(isPartlySent(order) ? 'rest' : 'cancel'),
    },
    canPayDepositBack(order) && { label: t('Pay back deposit'), run: () => setDialog('deposit') },
    ...voids.choices,
  ].flatMap((choice) => choice || []);
  useCommands(
    'money-back',
    choices.map((choice) => ({ ...choice, hint: t('Order #{number}', { number: order.number }) })),
  );

  const close = (): void => setDialog(null);
  return (
    <>
      {choices.length > 0 && (
        <Panel title={t('Cancel or refund')}>
          {choices.map(({ label, run }) => (
            <Button key={label} disabled={voids.isVoiding} onClick={run}>
              {label}
            </Button>
          ))}
        </Panel>
      )}
      {dialog === 'refund' && <RefundDialog order={order} onClose={close} />}
      {dialog === 'deposit' && <DepositDialog order={order} onClose={close} />}
      {dialog === 'rest' && <CancelRestDialog order={order} onClose={close} />}
      {dialog === 'cancel' && <CancelDialog order={order} onClose={close} />}
    </>
  );
}
