import type { ReactNode } from 'react';
import type { Order } from '@shared/schemas/orders';
import { OrderView } from '@renderer/components/order-view';
import { CorrectAddress } from '@renderer/features/orders/correct-address';
import { OrderTimeline } from '@renderer/features/orders/order-timeline';
import { StaffActions } from '@renderer/features/orders/staff-actions';
import { MoneyBack } from '@renderer/features/refunds/money-back';

interface StaffOrderDetailsProps {
  order: Order;
  /** The ways to pay it. */
  children: ReactNode;
}

export default function StaffOrderDetails({ order, children }: StaffOrderDetailsProps): ReactNode {
  return (
    <OrderView
      order={order}
      shipping={<CorrectAddress order={order} />}
      aside={
        <>
          <StaffActions order={order} />
          <MoneyBack order={order} />
        </>
      }
      below={<OrderTimeline orderId={order._id} />}
    >
      {children}
    </OrderView>
  );
}
