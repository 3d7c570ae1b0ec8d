import { Button } from 'antd';
import type { ReactNode } from 'react';
import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { orderPath } from '@renderer/entities/order/orders-api';
import { useIsPaymentInDoubt } from '@renderer/entities/order/payment/paypal-api';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { http } from '@renderer/lib/http/http';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';

/** A customer's way out of an order that is neither paid nor on its way. */
export function CancelOwnOrder({ order }: { order: Order }): ReactNode {
  const confirm = useConfirm();
  // Staff may cancel a paid order, so even their own must still be unpaid.
  const cancel = useOrderChange(() =>
    http.post(`${orderPath(order._id)}/cancel`, { loaded: { paymentStatus: 'unpaid' } }),
  );
  const isPaymentInDoubt = useIsPaymentInDoubt(order._id);
  if (
    isPaymentInDoubt ||
    order.paymentStatus !== 'unpaid' ||
    !IN_SHOP_STATUSES.includes(order.fulfilmentStatus)
  ) {
    return null;
  }

  const ask = (): void =>
    confirm({
      title: t('Cancel order #{number}?', { number: order.number }),
      content:
        order.paymentMethod === 'Transfer'
          ? t(
              'Its items go back on sale. If you have sent the money already, ask the shop to cancel it instead.',
            )
          : t('Its items go back on sale.'),
      okText: t('Cancel order'),
      cancelText: t('Keep order'),
      isDestructive: true,
      onConfirm: () => cancel.mutate(undefined),
    });
  return (
    <Button loading={cancel.isPending} onClick={ask}>
      {t('Cancel order')}
    </Button>
  );
}
