import { useInfiniteQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LIMITS } from '@shared/api/rules/limits';
import type { UncollectedOrder } from '@shared/api/selling/counter';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { customerOf } from '@renderer/entities/order/order-names';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { getPaged } from '@renderer/lib/http/http';
import { pageByPage } from '@renderer/lib/http/page-by-page';
import { rich } from '@renderer/lib/language/rich';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { EmailLink } from '@renderer/ui/controls/email-link';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './uncollected-orders.module.css';

/** The live feed says nothing when a slot merely ends. */
const REFRESH_MS = 60_000;
const PAGE_SIZE = 5;

/** For staff: the pickups that nobody came for. It shows nothing while there are none. */
export function UncollectedOrders(): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ['orders', 'never collected'],
    queryFn: ({ pageParam: page }) =>
      getPaged<UncollectedOrder>('/api/counter/uncollected', { page, pageSize: PAGE_SIZE }),
    ...pageByPage<UncollectedOrder>(),
    refetchInterval: REFRESH_MS,
  });
  if (!query.data?.total) return null;
  const { items, total } = query.data;
  return (
    <Panel
      title={t('Never collected')}
      extra={<StatusBadge tone="warning">{formatNumber(total)}</StatusBadge>}
    >
      <p className="muted small">
        {t(
          'Their time slot is over, or they have been ready for {days, number} days. Remind the customer, or open the order to cancel it.',
          { days: LIMITS.pickupDays },
        )}
      </p>
      <ul className={styles.orders}>
        {items.map((order) => (
          <UncollectedRow key={order._id} order={order} />
        ))}
      </ul>
      {query.hasNextPage && (
        <Button loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {t('Show more')}
        </Button>
      )}
    </Panel>
  );
}

function UncollectedRow({ order }: { order: UncollectedOrder }): ReactNode {
  return (
    <li>
      <div>
        <Link to={orderRoute(order._id)} className={styles.order}>
          #{order.number} <bdi>{customerOf(order)}</bdi>
        </Link>
        <div className="muted small">
          {rich('Waiting since {time}', {
            time: <ShopTime at={order.uncollectedSince} withClock />,
          })}
        </div>
      </div>
      {order.user.email && <EmailLink address={order.user.email} />}
    </li>
  );
}
