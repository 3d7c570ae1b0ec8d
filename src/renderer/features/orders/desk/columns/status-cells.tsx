import type { ReactNode } from 'react';
import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import type { ListedOrder, Order } from '@shared/api/sales/orders';
import { isCleared, isOnAccount, isPastDue } from '@shared/orders/on-account';
import { owedBack } from '@shared/orders/paid-by';
import { formatDateTime, formatDay } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { PAYMENT_STATUS_NAMES } from '@renderer/entities/order/order-names';
import {
  CautionBadges,
  RefundBadge,
  StageBadge,
} from '@renderer/entities/order/views/order-badges';
import { useShop } from '@renderer/entities/shop/shop-api';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import styles from './columns.module.css';

// Only what asks for work has a colour, so that it stands out down the list.

export function PaymentStatus({ order }: { order: Order }): ReactNode {
  const { paymentStatus, fulfilmentStatus, isPaid, paidAt } = order;
  const isOwed = order.balance > 0 && fulfilmentStatus !== 'cancelled';
  const isDueLater = isOwed && order.delivery.paysOnDelivery && !order.isDelivered;
  const { timeZone } = useShop();
  if (isOnAccount(order) && order.dueOn && paymentStatus !== 'pending') {
    const isOverdue = isPastDue(order, timeZone);
    return (
      <WithDetail detail={formatDay(order.dueOn)}>
        <StatusBadge tone={isOverdue ? 'danger' : 'neutral'}>
          {isOverdue ? t('Overdue') : t('On account')}
        </StatusBadge>
        <RefundBadge order={order} />
      </WithDetail>
    );
  }
  const isOverpaid = owedBack(order) > 0;
  const name = isOverpaid ? t('Overpaid') : say(PAYMENT_STATUS_NAMES[paymentStatus]);
  return (
    <Status since={isPaid ? paidAt : null}>
      <StatusBadge tone={isOwed || isOverpaid ? 'warning' : 'neutral'}>
        {!isDueLater ? name : order.delivery.kind === 'pickup' ? t('At pickup') : t('On delivery')}
      </StatusBadge>

      <CautionBadges order={order} />
      <RefundBadge order={order} />
    </Status>
  );
}

export function DeliveryStatus({ order }: { order: ListedOrder }): ReactNode {
  const { fulfilmentStatus, isDelivered, deliveredAt, delivery } = order;
  const { isOnHold, holdReason, isWaitingForGoods } = order;
  if (isOnHold) {
    return (
      <WithDetail detail={holdReason}>
        <StatusBadge tone="danger">{t('On hold')}</StatusBadge>
      </WithDetail>
    );
  }
  const part = delivery.kind === 'pickup' ? t('Partly collected') : t('Partly shipped');
  if (isWaitingForGoods) {
    return (
      <WithDetail detail={IN_SHOP_STATUSES.includes(fulfilmentStatus) ? '' : part}>
        <StatusBadge tone="warning">{t('Backorder')}</StatusBadge>
      </WithDetail>
    );
  }
  const isToPack = isCleared(order) || delivery.paysOnDelivery;
  if (fulfilmentStatus === 'partly_shipped' && isToPack) {
    return (
      <WithDetail detail={part}>
        <StatusBadge tone="success">{t('To pack')}</StatusBadge>
      </WithDetail>
    );
  }
  return (
    <Status since={deliveredAt}>
      {fulfilmentStatus === 'open' &&
        (isToPack ? (
          <StatusBadge tone="success">{t('To pack')}</StatusBadge>
        ) : (
          <span className="muted">{t('Not yet')}</span>
        ))}
      <StageBadge order={order} />
      {isDelivered && <StatusBadge tone="neutral">{t('Delivered')}</StatusBadge>}
    </Status>
  );
}

function WithDetail({ detail, children }: { detail?: string; children: ReactNode }): ReactNode {
  return (
    <div title={detail}>
      <span className={styles.badges}>{children}</span>
      <div className={styles.detail}>{detail && <bdi>{detail}</bdi>}</div>
    </div>
  );
}

/** Its date stands beside it in a wide window, and under the pointer in any. */
function Status({ since, children }: { since: string | null; children: ReactNode }): ReactNode {
  const { timeZone } = useShop();
  return (
    <span className={styles.status} title={since ? formatDateTime(since, timeZone) : undefined}>
      <span className={styles.badges}>{children}</span>
      {since && <ShopTime at={since} />}
    </span>
  );
}
