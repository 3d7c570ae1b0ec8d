import { InboxOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { EmptyState } from '@renderer/components/empty-state';
import { LinkButton } from '@renderer/components/link-button';
import { Page } from '@renderer/components/page';
import { OrderTable } from '@renderer/orders/order-table';
import { useMyOrders } from './orders-api';

export default function OrderHistoryScreen(): ReactNode {
  const list = useMyOrders();
  const empty = (
    <EmptyState
      icon={<InboxOutlined />}
      title="You have no orders yet"
      action={
        <LinkButton to="/" type="primary">
          Go Shopping
        </LinkButton>
      }
    />
  );
  return (
    <Page title="Orders History:">
      <OrderTable list={list} empty={empty} />
    </Page>
  );
}
