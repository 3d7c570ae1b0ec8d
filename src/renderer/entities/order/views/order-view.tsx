import type { ReactNode } from 'react';
import { IN_SHOP_STATUSES, ONLINE_METHODS, PAYABLE_STATUSES } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { methodOf, tendersOf } from '@shared/orders/paid-by';
import { say, t } from '@shared/words/say';
import { BillingLines } from '@renderer/entities/order/address/billing-lines';
import { namePayOnDelivery } from '@renderer/entities/order/payment/payment-names';
import { ItemAmount, ItemLine } from '@renderer/entities/product/item-line';
import { Columns } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { PaymentLines, Refunds } from '../payment/order-money';
import { METHOD_NAMES } from '../payment/payment-names';
import { DeliveryPanel } from './delivery/delivery-panel';
import { AwaitedBadge, ShipmentsPanel, type ShipmentsPanelProps } from './delivery/shipments-panel';
import { BalanceRows, PriceSummary } from './price-summary';
import { CancellationNotice } from './cancellation-notice';
import { PaymentBadge } from './order-badges';

interface OrderViewProps {
  order: Order;
  /** Shown under the total: the ways to pay it. */
  children?: ReactNode;
  /** What to do next, over the summary. */
  steps?: ReactNode;
  /** Further panels under the summary. */
  aside?: ReactNode;
  /** Shown under the address. */
  shipping?: ReactNode;
  /** What staff can do to each of several parcels. */
  parcelActions?: ShipmentsPanelProps['actionsOf'];
  /** Shown beside the heading of the items. */
  itemActions?: ReactNode;
  /** Shown before all else. */
  above?: ReactNode;
  /** Further panels under the items. */
  below?: ReactNode;
}

/** The one view of an order, for shoppers and staff alike. */
export function OrderView({
  order,
  children,
  steps,
  aside,
  shipping,
  parcelActions,
  itemActions,
  above,
  below,
}: OrderViewProps): ReactNode {
  const { acceptsPayPal } = useShop();
  return (
    <Columns
      aside={
        <>
          {steps}
          <PriceSummary
            prices={order}
            isShipped={order.delivery.kind !== 'pickup' || order.shippingPrice > 0}
          >
            <BalanceRows order={order} />
            {children}
          </PriceSummary>
          {aside}
        </>
      }
    >
      {above}
      <CancellationNotice order={order} />
      <DeliveryPanel order={order}>{shipping}</DeliveryPanel>
      <ShipmentsPanel order={order} actionsOf={parcelActions} />
      <Panel title={t('Payment')} extra={<PaymentBadge order={order} />}>
        <div>
          <p>{t('Method: {method}', { method: methodNameOf(order, acceptsPayPal) })}</p>
          <PaymentLines order={order} />{' '}
        </div>
        {order.billingAddress && <BillingLines address={order.billingAddress} />}
      </Panel>
      <Refunds order={order} />
      <Panel title={t('Items')} extra={itemActions}>
        <OrderItems order={order} />
      </Panel>
      {below}
    </Columns>
  );
}

function methodNameOf(order: Order, acceptsPayPal: boolean): string {
  if (order.totalPrice === 0) return t('Nothing to pay');
  const method = methodOf(order);
  const isMixed = order.balance === 0 && method !== 'Counter' && tendersOf(order).length > 1;
  if (isMixed) return t('Paid in several ways');
  if (method === 'Counter' && order.delivery.paysOnDelivery)
    return say(namePayOnDelivery(order.delivery.kind));
  const isDueAtCounter =
    PAYABLE_STATUSES.includes(order.paymentStatus) &&
    ONLINE_METHODS.includes(method) &&
    !acceptsPayPal;
  return say(METHOD_NAMES[isDueAtCounter ? 'Counter' : method]);
}

function ItemNotes({ order, item }: { order: Order; item: OrderItem }): ReactNode {
  const {
    refundedQuantity: refunded,
    returnedQuantity: returned,
    cancelledQuantity: cancelled,
  } = item;
  return (
    <>
      {refunded > 0 && (
        <StatusBadge tone="warning">
          {t('{count, number} refunded', { count: refunded })}
        </StatusBadge>
      )}{' '}
      {returned > 0 && (
        <StatusBadge tone="warning">
          {t('{count, number} returned', { count: returned })}
        </StatusBadge>
      )}{' '}
      {cancelled > 0 && (
        <StatusBadge tone="warning">
          {t('{count, number} cancelled', { count: cancelled })}
        </StatusBadge>
      )}{' '}
      {IN_SHOP_STATUSES.includes(order.fulfilmentStatus) && (
        <AwaitedBadge order={order} item={item} />
      )}
    </>
  );
}

export function OrderItems({ order }: { order: Order }): ReactNode {
  return (
    <ul>
      {order.orderItems.map((item, position) => (
        <ItemLine key={position} item={item} note={<ItemNotes order={order} item={item} />}>
          <ItemAmount item={item} currency={order.currency} />
        </ItemLine>
      ))}
    </ul>
  );
}
