import type { ReactNode } from 'react';
import type { Order } from '@shared/schemas/orders';
import { ShopTime } from './shop-time';
import { SampleBadge } from './status-badge';

/** The line under an order's title. */
export function OrderOrigin({ order }: { order: Order }): ReactNode {
  return (
    <>
      Placed <ShopTime at={order.createdAt} withClock /> · ID {order._id} <SampleBadge of={order} />
    </>
  );
}
