import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { WaitingQuery } from '@shared/api/selling/counter';
import { waysOf } from '@shared/desktop/sections';
import { amountAsked } from '@shared/orders/paid-by';
import { wordSlot } from '@shared/orders/word-delivery';
import { t } from '@shared/words/say';
import { UncollectedOrders } from '@renderer/entities/delivery/uncollected-orders';
import { OrderBadges } from '@renderer/entities/order/views/order-badges';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { ignoreSecondTap } from '@renderer/ui/controls/ignore-second-tap';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { useWaitingOrders } from './counter-api';
import styles from './counter.module.css';
import { counter, takeInHand } from './till/counter-session';
/** Those of the kiosks come first, since their customers stand in the store. */
export function WaitingOrders({ inHandId }: { inHandId: string | null }): ReactNode {
  const { kiosk, pickup } = waysOf(useShop());
  return (
    <>
      <Queue
        channel="kiosk"
        title={t('Kiosk orders')}
        whenEmpty={kiosk && t('Nobody is waiting.')}
        inHandId={inHandId}
      />
      <Queue
        channel="web"
        title={t('Ready to collect')}
        whenEmpty={pickup && t('Pickups from the web shop show here once they are ready.')}
        inHandId={inHandId}
      />
      <UncollectedOrders />
    </>
  );
}

interface QueueProps {
  channel: WaitingQuery['channel'];
  title: string;
  /** False hides the list while it is empty. */
  whenEmpty: string | false;
  inHandId: string | null;
}

function Queue({ channel, title, whenEmpty, inHandId }: QueueProps): ReactNode {
  const query = useWaitingOrders(channel);
  const total = query.data?.total ?? 0;
  if (!whenEmpty && total === 0) return null;
  return (
    <Panel
      title={title}
      extra={total > 0 && <span className="muted">{t('{total, number} waiting', { total })}</span>}
    >
      <QueryView query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="muted">{whenEmpty}</p>
          ) : (
            <ul className={styles.tickets}>
              {items.map((order) => (
                <Ticket key={order._id} order={order} isInHand={order._id === inHandId} />
              ))}
            </ul>
          )
        }
      </QueryView>
      {query.hasNextPage && (
        <Button
          size="large"
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {t('Show more')}
        </Button>
      )}
    </Panel>
  );
}

function Ticket({ order, isInHand }: { order: Order; isInHand: boolean }): ReactNode {
  const { timeZone } = useShop();
  const { slot } = order.delivery;
  return (
    <li>
      <button
        type="button"
        aria-current={isInHand}
        onClick={() => {
          ignoreSecondTap();
          counter.inTurn(() => takeInHand(order));
        }}
      >
        <span className={styles.ticketTop}>
          <strong>#{order.number}</strong>{' '}
          <Money amount={amountAsked(order)} currency={order.currency} />
        </span>{' '}
        {order.user.name && <bdi>{order.user.name}</bdi>}{' '}
        {slot && <span className="muted small">{wordSlot(slot, timeZone)}</span>}{' '}
        <span>
          <OrderBadges order={order} />
        </span>
      </button>
    </li>
  );
}
