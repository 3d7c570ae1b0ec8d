import { CloseOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Order } from '@shared/schemas/orders';
import { LinkButton } from '@renderer/components/link-button';
import { Money } from '@renderer/components/money';
import { ShopTime } from '@renderer/components/shop-time';
import { SampleBadge, StatusBadge } from '@renderer/components/status-badge';
import { IdCell } from '@renderer/list/cells';
import { ListTable, type ListColumn } from '@renderer/list/list-table';
import type { ServerList } from '@renderer/list/use-server-list';

interface OrderTableProps {
  list: ServerList<Order>;
  /** Staff also see who ordered, and a red cross at each step that is theirs to take. */
  reader: 'shopper' | 'staff';
  empty: ReactNode;
}

const USER_COLUMN: ListColumn<Order> = {
  key: 'user',
  title: 'USER',
  render: (_, order) => (
    <>
      {order.user.name} <SampleBadge of={order} />
    </>
  ),
};

export function OrderTable({ list, reader, empty }: OrderTableProps): ReactNode {
  const isStaff = reader === 'staff';
  const step = (doneAt: string | null, missing: string): ReactNode => {
    if (doneAt) {
      return (
        <StatusBadge tone="success">
          <ShopTime at={doneAt} />
        </StatusBadge>
      );
    }
    if (!isStaff) return <StatusBadge tone="neutral">No</StatusBadge>;
    return (
      <StatusBadge tone="danger">
        <CloseOutlined aria-label={missing} />
      </StatusBadge>
    );
  };

  const columns: ListColumn<Order>[] = [
    {
      key: 'id',
      title: 'ID',
      width: 110,
      render: (_, { _id, number }) => (
        <>
          <strong>#{number}</strong>
          <IdCell id={_id} />
        </>
      ),
    },
    ...(isStaff ? [USER_COLUMN] : []),
    { key: 'createdAt', title: 'DATE', render: (_, order) => <ShopTime at={order.createdAt} /> },
    {
      key: 'totalPrice',
      title: 'TOTAL',
      align: 'right',
      render: (_, order) => <Money amount={order.totalPrice} currency={order.currency} />,
    },
    {
      key: 'paidAt',
      title: 'PAID',
      render: (_, order) => step(order.isPaid ? order.paidAt : null, 'Not paid'),
    },
    {
      key: 'deliveredAt',
      title: 'DELIVERED',
      render: (_, order) => step(order.deliveredAt, 'Not delivered'),
    },
    {
      key: 'actions',
      title: 'ACTIONS',
      align: 'right',
      fixed: 'end',
      render: (_, { _id }) => (
        <LinkButton to={`/order/${_id}`} size="small">
          {isStaff ? 'View' : 'Details'}
        </LinkButton>
      ),
    },
  ];
  return <ListTable list={list} columns={columns} noun="order" empty={empty} />;
}
