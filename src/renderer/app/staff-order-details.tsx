import type { ReactNode } from 'react';
import type { Order } from '@shared/schemas/orders';
import { OrderView } from '@renderer/components/order-view';
import { CorrectAddress } from '@renderer/features/orders/correct-address';
import { OrderTimeline } from '@renderer/features/orders/order-timeline';
import { StaffActions } from '@renderer/features/orders/staff-actions';
import { PrintButton } from '@renderer/features/paper/print-button';
import { MoneyBack } from '@renderer/features/refunds/money-back';
import { EditTracking } from '@renderer/features/tracking/edit-tracking';

interface StaffOrderDetailsProps {
  order: Order;
  /** The ways to pay it. */
  children: ReactNode;
}

export default function StaffOrderDetails({ order, children }: StaffOrderDetailsProps): ReactNode {
  return (
    <OrderView
      order={order}
      shipping={
        <div className="cluster">
          <CorrectAddress order={order} />
          <EditTracking order={order} />
        </div>
      }
      aside={
        <>
          <StaffActions order={order}>
            <PrintButton ids={[order._id]} command={`Print order #${order.number}`} />
          </StaffActions>
          <MoneyBack order={order} />
        </>
      }
      below={<OrderTimeline orderId={order._id} />}
    >
      {children}
    </OrderView>
  );
}
