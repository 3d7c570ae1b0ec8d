import type { ReactNode } from 'react';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { KIND_NAMES, wordSlot } from '@shared/orders/word-delivery';
import { say, t } from '@shared/words/say';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { useShop } from '@renderer/entities/shop/shop-api';
import { rich } from '@renderer/lib/language/rich';
import { Panel } from '@renderer/ui/layout/panel';
import { DeliveryBadge } from '../order-badges';
import { TrackingLink } from '../tracking-link';
import styles from './delivery.module.css';
import { isSplit } from './parcels';

/** How, when and where the order is delivered or collected. */
export function DeliveryPanel({
  order,
  children,
}: {
  order: Order;
  children?: ReactNode;
}): ReactNode {
  const { timeZone } = useShop();
  const { delivery, shippingAddress, note } = order;
  const { kind, name, slot, instructions } = delivery;
  const isAhead = TO_SEND_STATUSES.includes(order.fulfilmentStatus) && !order.isWaitingForGoods;
  const when = slot ? wordSlot(slot, timeZone) : isAhead && delivery.time;
  return (
    <Panel title={say(KIND_NAMES[kind])} extra={<DeliveryBadge order={order} />}>
      {(name || when || instructions) && (
        <div className={styles.typed}>
          {name && (
            <p>
              <strong>
                <bdi>{name}</bdi>
              </strong>
            </p>
          )}
          {when && <p dir="auto">{when}</p>}
          {instructions && (
            <p className="muted" dir="auto">
              {instructions}
            </p>
          )}
        </div>
      )}
      {shippingAddress && <AddressLines address={shippingAddress} />}
      {kind === 'pickup' && !name && !instructions && <p>{t('Collected at the shop')}</p>}
      {note && (
        <p className={styles.typed}>
          {rich('Note with the order: {note}', { note: <bdi>{note}</bdi> })}
        </p>
      )}
      {!isSplit(order) && <TrackingLink order={order} />}
      {children}
    </Panel>
  );
}
