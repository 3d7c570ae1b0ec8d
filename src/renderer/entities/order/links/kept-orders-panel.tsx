import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '@shared/words/say';
import { ownOrderRoute } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';
import { Panel } from '@renderer/ui/layout/panel';
import { keptOrders } from './kept-orders';

export function KeptOrdersPanel(): ReactNode {
  const orders = useStore(keptOrders);
  if (orders.length === 0) return null;
  return (
    <Panel title={t('Guest orders on this device')}>
      <ul className="cluster">
        {orders.map(({ _id, number, token }) => (
          <li key={_id}>
            <Link to={ownOrderRoute(_id, token)}>{t('Order #{number}', { number })}</Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
