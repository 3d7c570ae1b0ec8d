import { DisconnectOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { t } from '@shared/words/say';
import { useOrder } from '@renderer/entities/order/orders-api';
import { WindowTitle } from '@renderer/entities/shop/page';
import { OrderScreen } from '@renderer/features/orders/details/order-screen';
import { isLinkDead } from '@renderer/features/shop/payment/payer-order';
import { isStaff, useUser } from '@renderer/lib/identity/session';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { ownOrderRoute } from '@renderer/lib/navigation/route-to';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { OrderDetails } from './order-details';

/** Its holder gets no news of the order, so the page asks now and then. */
const POLL_MS = 30_000;

/** An order for whoever holds its link. `http` sends the link's token while this page is open. */
export default function LinkedOrderRoute(): ReactNode {
  const { id = '' } = useParams();
  const token = useSearchParams()[0].get('token');
  const user = useUser();
  if (!token || isStaff(user)) return <Redirect to={ownOrderRoute(id)} />;
  return <LinkedOrder key={token} id={id} />;
}

function LinkedOrder({ id }: { id: string }): ReactNode {
  const query = useOrder(id, POLL_MS);
  if (isLinkDead(query.error)) {
    return (
      <EmptyState
        icon={<DisconnectOutlined />}
        title={t('No order was found for this link')}
        isWholeScreen
      >
        <WindowTitle title={t('No order was found for this link')} />
        {t('Check that you have the whole link, or ask the shop for a new one.')}
      </EmptyState>
    );
  }
  return <OrderScreen>{(order) => <OrderDetails order={order} isByLink />}</OrderScreen>;
}
