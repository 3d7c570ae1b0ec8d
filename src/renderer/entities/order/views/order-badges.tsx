import type { ReactNode } from 'react';
import {
  AHEAD_CHANNELS,
  type DeliveryKind,
  type FulfilmentStatus,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { isOnAccount, isPastDue } from '@shared/orders/on-account';
import { depositOf, owedBack } from '@shared/orders/paid-by';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { useIsPaymentInDoubt } from '../payment/paypal-api';
import { PAYMENT_STATUS_NAMES } from '../order-names';

const STAGE_NAMES: Partial<Record<FulfilmentStatus, Phrase>> = {
  ready: msg('Ready'),
  partly_shipped: msg('Partly shipped'),
  rest_ready: msg('Rest is ready'),
  shipped: msg('Shipped'),
  cancelled: msg('Cancelled'),
};

const NAMES_BY_KIND: Record<DeliveryKind, typeof STAGE_NAMES> = {
  ship: {},
  local: { shipped: msg('Out for delivery') },
  pickup: { ready: msg('Ready to collect'), partly_shipped: msg('Partly collected') },
};

/** Where an order stands, if "delivered or not" does not say it. */
export function StageBadge({ order }: { order: Order }): ReactNode {
  const { fulfilmentStatus: stage, channel, delivery } = order;
  const name =
    (AHEAD_CHANNELS.includes(channel) ? NAMES_BY_KIND[delivery.kind][stage] : undefined) ??
    STAGE_NAMES[stage];
  return name && <StatusBadge tone="neutral">{say(name)}</StatusBadge>;
}

/** Why an order that looks paid is no ordinary sale. */
export function CautionBadges({ order }: { order: Order }): ReactNode {
  return (
    <>
      {order.isDisputed && <StatusBadge tone="danger">{t('On hold')}</StatusBadge>}{' '}
      {order.isTest && <StatusBadge tone="warning">{t('Test order')}</StatusBadge>}
    </>
  );
}

/** A refund that has not gone through, which neither "paid" nor "not delivered" shows. */
export function RefundBadge({ order }: { order: Order }): ReactNode {
  if (order.refunds.some(({ status }) => status === 'pending')) {
    return <StatusBadge tone="warning">{t('Waiting for PayPal')}</StatusBadge>;
  }
  const hasFailed = order.refunds.at(-1)?.status === 'failed';
  return hasFailed && <StatusBadge tone="danger">{t('Refund failed')}</StatusBadge>;
}

export function DeliveryBadge({ order }: { order: Order }): ReactNode {
  if (order.cancellation) return <StageBadge order={order} />;
  if (AHEAD_CHANNELS.includes(order.channel) && order.delivery.kind === 'pickup')
    return <PickupBadge order={order} />;
  if (!order.deliveredAt) {
    return (
      <span className="cluster">
        <StageBadge order={order} />
        <StatusBadge tone="danger">{t('Not Delivered')}</StatusBadge>
      </span>
    );
  }
  return (
    <StatusBadge tone="success">
      {rich('Delivered at {time}', { time: <ShopTime at={order.deliveredAt} withClock /> })}
    </StatusBadge>
  );
}

/** Whoever collects an order wants to know whether to come yet. */
function PickupBadge({ order }: { order: Order }): ReactNode {
  if (order.deliveredAt) {
    return (
      <StatusBadge tone="success">
        {rich('Collected on {day}', { day: <ShopTime at={order.deliveredAt} /> })}
      </StatusBadge>
    );
  }
  if (order.fulfilmentStatus !== 'open') return <StageBadge order={order} />;
  return <StatusBadge tone="warning">{t('Not ready yet')}</StatusBadge>;
}

export function PaymentBadge({ order }: { order: Order }): ReactNode {
  const { timeZone } = useShop();
  const isInDoubt = useIsPaymentInDoubt(order._id);
  if (order.paymentStatus === 'refunded')
    return <StatusBadge tone="warning">{t('Refunded')}</StatusBadge>;
  if (order.isPaid && order.paidAt) {
    return (
      <span className="cluster">
        {order.paymentStatus === 'partly_refunded' && (
          <StatusBadge tone="warning">{t('Partly refunded')}</StatusBadge>
        )}
        <StatusBadge tone="success">
          {rich('Paid at {time}', { time: <ShopTime at={order.paidAt} withClock /> })}
        </StatusBadge>
      </span>
    );
  }
  if (isInDoubt) return <StatusBadge tone="warning">{t('Checking')}</StatusBadge>;
  return (
    <span className="cluster">
      {order.paymentStatus === 'pending' && (
        <StatusBadge tone="warning">{t('Pending')}</StatusBadge>
      )}
      {isPastDue(order, timeZone) && <StatusBadge tone="danger">{t('Overdue')}</StatusBadge>}
      {depositOf(order) > 0 ? (
        <StatusBadge tone="warning">{t('Partly paid')}</StatusBadge>
      ) : (
        <StatusBadge
          tone={
            isOnAccount(order) || (order.delivery.paysOnDelivery && !order.isDelivered)
              ? 'neutral'
              : 'danger'
          }
        >
          {t('Not Paid')}
        </StatusBadge>
      )}
    </span>
  );
}

/** Payment and stage in brief, as the counter shows them. */
export function OrderBadges({ order }: { order: Order }): ReactNode {
  const { paymentStatus, isPaid, isDelivered } = order;
  return (
    <>
      {isOnAccount(order) ? (
        <StatusBadge tone="neutral">{t('On account')}</StatusBadge>
      ) : (
        <StatusBadge tone={isPaid ? 'success' : paymentStatus === 'unpaid' ? 'danger' : 'warning'}>
          {say(PAYMENT_STATUS_NAMES[paymentStatus])}
        </StatusBadge>
      )}{' '}
      <StageBadge order={order} />
      {isDelivered && <StatusBadge tone="neutral">{t('Handed over')}</StatusBadge>}{' '}
      {owedBack(order) > 0 && <StatusBadge tone="warning">{t('Overpaid')}</StatusBadge>}{' '}
      {order.isOnHold && !order.isDisputed && (
        <StatusBadge tone="danger">{t('On hold')}</StatusBadge>
      )}{' '}
      <CautionBadges order={order} />
    </>
  );
}
