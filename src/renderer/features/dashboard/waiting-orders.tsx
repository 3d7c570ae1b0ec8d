import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Money } from '@renderer/components/money';
import { Panel } from '@renderer/components/panel';
import { QueryView } from '@renderer/components/query-view';
import { ShopTime } from '@renderer/components/shop-time';
import { deskRoute, orderRoute } from '@renderer/navigation/route-to';
import { customerOf } from '@renderer/orders/order-names';
import { useWaitingOrders, type OrderFilter } from './dashboard-api';
import styles from './dashboard.module.css';

interface WaitingOrdersProps {
  title: string;
  filter: OrderFilter;
  empty: string;
}

export function WaitingOrders({ title, filter, empty }: WaitingOrdersProps): ReactNode {
  const orders = useWaitingOrders(filter);
  const total = orders.data?.total ?? 0;

  const showAll = <Link to={deskRoute(filter)}>Show all {total}</Link>;

  return (
    <Panel title={title} extra={total > 0 && showAll}>
      <QueryView query={orders}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="muted">{empty}</p>
          ) : (
            <ul className={styles.rows}>
              {items.map((order) => (
                <li key={order._id}>
                  <div>
                    <Link to={orderRoute(order._id)}>
                      #{order.number} {customerOf(order)}
                    </Link>
                    <div className="muted small">
                      <ShopTime at={order.createdAt} withClock />
                    </div>
                  </div>
                  <Money amount={order.totalPrice} currency={order.currency} />
                </li>
              ))}
            </ul>
          )
        }
      </QueryView>
    </Panel>
  );
}
