import { Link } from 'react-router-dom';
import type { ReactNode } from 'react';
import type { Backorder } from '@shared/api/catalogue/stock';
import { promisedDay } from '@shared/catalogue/backorders';
import { formatDay, formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShopDay } from '@renderer/entities/shop/shop-api';
import { ledgerRoute, orderRoute } from '@renderer/lib/navigation/route-to';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './shortages.module.css';
import { useBackorders } from './stock-api';

/** For staff: what orders are waiting for. This is ordinary business, so it raises no alarm. */
export function BackorderList(): ReactNode {
  const backorders = useBackorders();
  if (backorders.length === 0) return null;
  return (
    <Panel
      title={t('On backorder')}
      extra={
        <span className="muted small">
          {t('What you receive goes to the oldest orders first.')}
        </span>
      }
    >
      <ul className={styles.backorders} tabIndex={0} aria-label={t('On backorder')}>
        {backorders.map((backorder) => (
          <BackorderRow key={backorder._id} backorder={backorder} />
        ))}
      </ul>
    </Panel>
  );
}

function BackorderRow({ backorder }: { backorder: Backorder }): ReactNode {
  const { _id, name, owed, expectedOn, orders, orderCount } = backorder;
  const isLate = !promisedDay(expectedOn, useShopDay());
  const day = expectedOn && formatDay(expectedOn);
  return (
    <li>
      <div className="cluster">
        <strong>
          {formatNumber(owed)} ×{' '}
          <Link to={ledgerRoute(_id)}>
            <bdi>{name}</bdi>
          </Link>
        </strong>
        {day && (
          <StatusBadge tone={isLate ? 'warning' : 'neutral'}>
            {isLate ? t('Was expected {day}', { day }) : t('Expected {day}', { day })}
          </StatusBadge>
        )}
      </div>
      <div className="cluster small">
        {orders.map((order) => (
          <Link key={order._id} to={orderRoute(order._id)}>
            {t('{quantity, number} for #{number}', {
              quantity: order.quantity,
              number: order.number,
            })}
          </Link>
        ))}
        {orderCount > orders.length && (
          <span className="muted">
            {t('and {rest, number} more', { rest: orderCount - orders.length })}
          </span>
        )}
      </div>
    </li>
  );
}
