import { InboxOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { KeptOrdersPanel } from '@renderer/entities/order/links/kept-orders-panel';
import { OrderTable } from '@renderer/entities/order/views/order-table';
import { Page } from '@renderer/entities/shop/page';
import { LinkButton } from '@renderer/ui/controls/link-button';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { ClaimGuestOrders } from './claim-guest-orders';
import { useMyOrders } from './history-api';

export default function OrderHistoryScreen(): ReactNode {
  const list = useMyOrders();
  const empty = (
    <EmptyState
      icon={<InboxOutlined />}
      title={t('You have no orders yet')}
      action={
        <LinkButton to="/" type="primary">
          {t('Go Shopping')}
        </LinkButton>
      }
    />
  );
  return (
    <Page title={t('Orders History:')}>
      <OrderTable list={list} empty={empty} />
      <ClaimGuestOrders />
      <KeptOrdersPanel />
    </Page>
  );
}
