import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Customer } from '@shared/api/people/customers';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { CustomerPicker } from '@renderer/entities/customer/customer-picker';
import { UnprovenAccountNotice } from '@renderer/entities/customer/unproven-account-notice';
import { orderPath } from '@renderer/entities/order/orders-api';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { http } from '@renderer/lib/http/http';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';

/** For the order's menu: give it a customer, or another one. */
export function useCustomerActions(order: Order): OrderActions {
  const [isOpen, setOpen] = useState(false);
  const { customerId, isInvoiced, isSample } = order;
  const label = customerId ? t('Change customer…') : t('Add a customer…');
  const isFixed = isSample || (isInvoiced && customerId !== null);
  return {
    choices: isFixed ? [] : [{ label, run: () => setOpen(true) }],
    dialog: isOpen && <CustomerDialog order={order} onClose={() => setOpen(false)} />,
  };
}

function CustomerDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState<Customer | null>(null);
  const [loaded] = useState({ customerId: order.customerId });
  const saving = useOrderChange((customerId: string | null) =>
    http.put(`${orderPath(order._id)}/customer`, { customerId, loaded }),
  );
  const save = (customerId: string | null): void =>
    saving.mutate(customerId, { onSettled: onClose });
  const mayHaveNone = order.channel === 'counter' || order.channel === 'kiosk';
  return (
    <PlanDialog
      title={t('Customer of order #{number}', { number: order.number })}
      confirmation={chosen && t('Save')}
      disabledText={t('Save')}
      isQuick
      isWorking={saving.isPending}
      onConfirm={() => chosen && save(chosen._id)}
      onClose={onClose}
    >
      <CustomerPicker
        autoFocus
        value={chosen}
        exceptId={order.customerId ?? undefined}
        onChange={setChosen}
      />
      <p className="muted">
        {chosen?.account
          ? t('The account {email} will see this order. Its addresses and prices stay.', {
              email: chosen.account.email,
            })
          : t('Its addresses and prices stay.')}
      </p>
      {chosen && <UnprovenAccountNotice customer={chosen} />}
      {mayHaveNone && order.customerId && (
        <div>
          <Button size="small" onClick={() => save(null)}>
            {t('Leave it without a customer')}
          </Button>
        </div>
      )}
    </PlanDialog>
  );
}
