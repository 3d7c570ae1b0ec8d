import { InboxOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { EmptyState } from '@renderer/components/empty-state';
import { Page } from '@renderer/components/page';
import { ListToolbar } from '@renderer/list/list-toolbar';
import { OrderTable } from './order-table';
import { useAllOrders } from './orders-api';

export default function OrderListScreen(): ReactNode {
  const list = useAllOrders();
  const empty = (
    <EmptyState icon={<InboxOutlined />} title="No orders yet">
      Each order shows here once a shopper has placed it.
    </EmptyState>
  );
  return (
    <Page title="Orders">
      <ListToolbar list={list} searchLabel="Order number, name or email" />
      <OrderTable list={list} reader="staff" empty={empty} />
    </Page>
  );
}
