import type { ReactNode } from 'react';
import type { Order } from '@shared/schemas/orders';
import { AddressLines } from './address-lines';
import { CancellationNotice } from './cancellation-notice';
import { ItemAmount, ItemLine } from './item-line';
import { PaymentLines, Refunds } from './order-money';
import { Columns } from './page';
import { Panel } from './panel';
import { METHOD_NAMES } from './payment-names';
import { PriceSummary } from './price-summary';
import { ShopTime } from './shop-time';
import { StageBadge, StatusBadge } from './status-badge';
import { TrackingLink } from './tracking-link';

interface OrderViewProps {
  order: Order;
  /** Shown under the total: the ways to pay it. */
  children?: ReactNode;
  /** Further panels under the summary. */
  aside?: ReactNode;
  /** Shown under the address. */
  shipping?: ReactNode;
  /** Further panels under the items. */
  below?: ReactNode;
}

/** The one view of an order, for shoppers and staff alike. */
export function OrderView({ order, children, aside, shipping, below }: OrderViewProps): ReactNode {
  return (
    <Columns
      aside={
        <>
          <PriceSummary prices={order} isShipped={order.shippingAddress !== null}>
            {children}
          </PriceSummary>
          {aside}
        </>
      }
    >
      <CancellationNotice order={order} />
      <Panel
        title={order.shippingAddress ? 'Shipping' : 'Pickup'}
        extra={<DeliveryBadge order={order} />}
      >
        {order.shippingAddress ? (
          <AddressLines address={order.shippingAddress} />
        ) : (
          <p>Collected at the shop</p>
        )}
        <TrackingLink order={order} />
        {shipping}
      </Panel>
      <Panel title="Payment" extra={<PaymentBadge order={order} />}>
        <div>
          <p>Method: {METHOD_NAMES[order.paymentMethod]}</p>
          <PaymentLines order={order} />
        </div>
      </Panel>
      <Refunds order={order} />
      <Panel title="Items">
        <OrderItems order={order} />
      </Panel>
      {below}
    </Columns>
  );
}

export function OrderItems({ order }: { order: Order }): ReactNode {
  return (
    <ul>
      {order.orderItems.map((item, position) => (
        <ItemLine
          key={position}
          item={item}
          note={
            item.refundedQuantity > 0 && (
              <StatusBadge tone="warning">{item.refundedQuantity} refunded</StatusBadge>
            )
          }
        >
          <ItemAmount item={item} currency={order.currency} />
        </ItemLine>
      ))}
    </ul>
  );
}

function DeliveryBadge({ order }: { order: Order }): ReactNode {
  if (order.cancellation) return <StageBadge order={order} />;
  if (!order.deliveredAt) {
    return (
      <span className="cluster">
        <StageBadge order={order} />
        <StatusBadge tone="danger">Not Delivered</StatusBadge>
      </span>
    );
  }
  return (
    <StatusBadge tone="success">
      Delivered at <ShopTime at={order.deliveredAt} withClock />
    </StatusBadge>
  );
}

function PaymentBadge({ order }: { order: Order }): ReactNode {
  if (order.paymentStatus === 'refunded') return <StatusBadge tone="warning">Refunded</StatusBadge>;
  if (order.isPaid && order.paidAt) {
    return (
      <span className="cluster">
        {order.refundedPrice > 0 && <StatusBadge tone="warning">Partly refunded</StatusBadge>}
        <StatusBadge tone="success">
          Paid at <ShopTime at={order.paidAt} withClock />
        </StatusBadge>
      </span>
    );
  }
  return (
    <span className="cluster">
      {order.paymentStatus === 'pending' && <StatusBadge tone="warning">Pending</StatusBadge>}
      <StatusBadge tone="danger">Not Paid</StatusBadge>
    </span>
  );
}
