import { useState } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { takesReturns } from '@shared/orders/returnable';
import { t } from '@shared/words/say';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { ReturnDialog } from './return-dialog';

export function useReturnAction(order: Order): OrderActions {
  const [isOpen, setOpen] = useState(false);
  return {
    choices: takesReturns(order)
      ? [{ label: t('Return or exchange'), run: () => setOpen(true) }]
      : [],
    dialog: isOpen && <ReturnDialog order={order} onClose={() => setOpen(false)} />,
  };
}
