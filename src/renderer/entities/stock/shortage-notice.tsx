import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '@shared/words/say';
import { rich } from '@renderer/lib/language/rich';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { useShortages } from './stock-api';
import styles from './shortages.module.css';

/** For staff: what one order, or any, holds that should be there and is not. */
export function ShortageNotice({ orderId }: { orderId?: string }): ReactNode {
  const shortages = useShortages(orderId);
  if (shortages.length === 0) return null;
  const list = (
    <ul className={styles.list} tabIndex={0}>
      {shortages.map(({ order, product, missing }) => (
        <li key={`${order._id} ${product._id}`}>
          {!orderId && (
            <>
              <Link to={orderRoute(order._id)}>
                {t('Order #{number}', { number: order.number })}
              </Link>
              :{' '}
            </>
          )}
          {rich('{missing, number} × {name} missing', { missing, name: <bdi>{product.name}</bdi> })}
        </li>
      ))}
    </ul>
  );
  const title = orderId ? t('This order is short of stock') : t('Orders that are short of stock');
  return <Alert type="warning" role="note" showIcon title={title} description={list} />;
}
