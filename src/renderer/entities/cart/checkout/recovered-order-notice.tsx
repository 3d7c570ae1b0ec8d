import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { placedOrderRoute } from '@renderer/entities/order/links/kept-orders';
import { useStore } from '@renderer/lib/state/store';
import { LinkButton } from '@renderer/ui/controls/link-button';
import { recoveredOrder } from './order-attempt';

export function RecoveredOrderNotice(): ReactNode {
  const order = useStore(recoveredOrder);
  if (!order) return null;
  return (
    <Alert
      type="info"
      showIcon
      title={t('Your earlier order did go through, as #{number}. Its items have left your cart.', {
        number: order.number,
      })}
      action={
        <LinkButton to={placedOrderRoute(order._id)} size="small">
          {t('See the order')}
        </LinkButton>
      }
    />
  );
}
