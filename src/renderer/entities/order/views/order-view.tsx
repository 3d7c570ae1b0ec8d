import type { ReactNode } from 'react';
import { ONLINE_METHODS, PAYABLE_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { depositOf, methodOf, tendersOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { namePayOnDelivery } from '@renderer/entities/order/payment/payment-names';
import { ItemAmount, ItemLine } from '@renderer/entities/product/item-line';
import { Columns } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { AddressLines } from '../address/address-lines';
import { PaymentLines, Refunds } from '../payment/order-money';
import { METHOD_NAMES } from '../payment/payment-names';
import { PriceRows, PriceSummary } from './price-summary';
import { CancellationNotice } from './cancellation-notice';
import { DeliveryBadge, PaymentBadge } from './order-badges';
import { TrackingLink } from './tracking-link';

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
  above,
  below,
}: OrderViewProps): ReactNode {
  const { acceptsPayPal } = useShop();
  return (
    <Columns
      aside={
        <>
          {steps}
          <PriceSummary prices={order} isShipped={order.shippingAddress !== null}>
            <LeftToPay order={order} />
            {children}
          </PriceSummary>
          {aside}
        </>
      }
    >
      {above}
      <CancellationNotice order={order} />
      <Panel
        title={order.shippingAddress ? t('Shipping') : t('Pickup')}
        extra={<DeliveryBadge order={order} />}
      >
        {order.shippingAddress ? (
          <AddressLines address={order.shippingAddress} />
        ) : (
          <p>{t('Collected at the shop')}</p>
        )}
        <TrackingLink order={order} />
        {shipping}
      </Panel>
      <Panel title={t('Payment')} extra={<PaymentBadge order={order} />}>
        <div>
          <p>{t('Method: {method}', { method: methodNameOf(order, acceptsPayPal) })}</p>
          <PaymentLines order={order} />
        </div>
      </Panel>
      <Refunds order={order} />
      <Panel title={t('Items')}>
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

function LeftToPay({ order }: { order: Order }): ReactNode {
  const deposit = depositOf(order);
  return (
    deposit > 0 && (
      <PriceRows
        rows={[
          [t('Paid so far'), formatMoney(deposit, order.currency)],
          [t('Left to pay'), formatMoney(order.balance, order.currency)],
        ]}
      />
    )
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
              <StatusBadge tone="warning">
                {t('{count, number} refunded', { count: item.refundedQuantity })}
              </StatusBadge>
            )
          }
        >
          <ItemAmount item={item} currency={order.currency} />
        </ItemLine>
      ))}
    </ul>
  );
}
