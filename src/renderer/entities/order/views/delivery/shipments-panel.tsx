import type { ReactNode } from 'react';
import { PARTLY_SENT_STATUSES } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { wordLine } from '@shared/catalogue/word-line';
import { isWalkIn } from '@shared/orders/returnable';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { BackorderBadge } from '@renderer/entities/product/supply/backorder-badge';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { TrackingLink } from '../tracking-link';
import styles from './delivery.module.css';
import { calledOffOf, hasGone, isSplit, parcelsOf } from './parcels';

export interface ShipmentsPanelProps {
  order: Order;
  /** For staff, who also see what was called off. */
  actionsOf?: (shipment: Shipment) => ReactNode;
}

/** Each parcel of an order whose goods go apart, and what is still to come. */
export function ShipmentsPanel({ order, actionsOf }: ShipmentsPanelProps): ReactNode {
  const parcels = isSplit(order) ? parcelsOf(order) : [];
  const calledOff = actionsOf ? calledOffOf(order) : [];
  // Its list of returns says the same, and nothing was shipped.
  const isCounterExchange = isWalkIn(order) && order.isDelivered && order.returnedPrice > 0;
  if (parcels.length + calledOff.length === 0 || isCounterExchange) return null;
  return (
    <Panel title={t('Shipments')}>
      <div className="stack">
        {parcels.map((parcel, index) => (
          <Parcel
            key={parcel._id}
            order={order}
            parcel={parcel}
            title={t('Shipment {number}', { number: index + 1 })}
          >
            {actionsOf?.(parcel)}
          </Parcel>
        ))}
        {PARTLY_SENT_STATUSES.includes(order.fulfilmentStatus) && <StillToCome order={order} />}
        {calledOff.map((parcel) => (
          <Parcel key={parcel._id} order={order} parcel={parcel} title={t('Earlier shipment')} />
        ))}
      </div>
    </Panel>
  );
}

function Parcel(props: {
  order: Order;
  parcel: Shipment;
  title: string;
  children?: ReactNode;
}): ReactNode {
  const { order, parcel, title, children } = props;
  const goods = order.orderItems.flatMap((item) => {
    const line = parcel.lines.find(({ lineId }) => lineId === item.lineId);
    return line ? <Goods key={item.lineId} item={item} units={line.quantity} /> : [];
  });
  return (
    <div role="group" aria-label={title} className={styles.parcel}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        <ParcelBadge parcel={parcel} />
      </div>
      {goods.length > 0 && <ul>{goods}</ul>}
      {goods.length === 0 && hasGone(parcel) && (
        <p className="muted">{t('A further parcel with some of the same goods')}</p>
      )}
      <TrackingLink order={order} shipment={parcel} />
      {children && <div className="cluster">{children}</div>}
    </div>
  );
}

function ParcelBadge({ parcel }: { parcel: Shipment }): ReactNode {
  const { method, shippedAt, deliveredAt, calledOffAt } = parcel;
  if (calledOffAt) {
    return (
      <StatusBadge tone="warning">
        {rich('Called off on {day}', { day: <ShopTime at={calledOffAt} /> })}
      </StatusBadge>
    );
  }
  if (deliveredAt) {
    const day = <ShopTime at={deliveredAt} />;
    return (
      <StatusBadge tone="success">
        {method === 'pickup'
          ? rich('Collected on {day}', { day })
          : rich('Delivered on {day}', { day })}
      </StatusBadge>
    );
  }
  if (!shippedAt) return <StatusBadge tone="neutral">{t('Not shipped yet')}</StatusBadge>;
  return (
    <StatusBadge tone="neutral">
      {method === 'van'
        ? t('Out for delivery')
        : rich('Shipped on {day}', { day: <ShopTime at={shippedAt} /> })}
    </StatusBadge>
  );
}

function StillToCome({ order }: { order: Order }): ReactNode {
  const title = t('Still to come');
  return (
    <div role="group" aria-label={title} className={styles.parcel}>
      <h3>{title}</h3>
      <ul>
        {order.orderItems
          .filter(({ quantityToShip }) => quantityToShip > 0)
          .map((item) => (
            <Goods key={item.lineId} item={item} units={item.quantityToShip}>
              <AwaitedBadge order={order} item={item} />
            </Goods>
          ))}
      </ul>
    </div>
  );
}

function Goods({
  item,
  units,
  children,
}: {
  item: OrderItem;
  units: number;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="cluster">
      <span>
        {formatNumber(units)} × <bdi>{wordLine(item).label}</bdi>
      </span>
      {children}
    </li>
  );
}

export function AwaitedBadge({ order, item }: { order: Order; item: OrderItem }): ReactNode {
  const { missingQuantity, quantityToShip, expectedOn } = item;
  if (!order.isWaitingForGoods || missingQuantity === 0) return null;
  const count = missingQuantity < quantityToShip ? missingQuantity : undefined;
  return <BackorderBadge expectedOn={expectedOn} count={count} />;
}
