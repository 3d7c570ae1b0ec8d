import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Order } from '@shared/schemas/orders';
import { LinkButton } from '@renderer/components/link-button';
import { OrderView } from '@renderer/components/order-view';
import { Page } from '@renderer/components/page';
import { QueryView } from '@renderer/components/query-view';
import { ShopTime } from '@renderer/components/shop-time';
import { SampleBadge } from '@renderer/components/status-badge';
import { useUser } from '@renderer/session/session';
import { useOrder } from './orders-api';
import { StaffActions } from './staff-actions';

interface OrderScreenProps {
  /** The ways to pay, or where the payment stands. */
  paymentControls: (order: Order) => ReactNode;
}

export function OrderScreen({ paymentControls }: OrderScreenProps): ReactNode {
  const { id = '' } = useParams();
  const query = useOrder(id);
  const isStaff = useUser()?.role !== 'customer';

  return (
    <QueryView query={query}>
      {(order) => (
        <Page
          title={`Order #${order.number}`}
          subtitle={
            <>
              Placed <ShopTime at={order.createdAt} withClock /> · ID {order._id}{' '}
              <SampleBadge of={order} />
            </>
          }
          actions={<LinkButton to="/">Go to Recommended</LinkButton>}
        >
          <OrderView order={order} aside={isStaff && <StaffActions key={id} order={order} />}>
            {paymentControls(order)}
          </OrderView>
        </Page>
      )}
    </QueryView>
  );
}
