import { InboxOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Customer } from '@shared/api/people/customers';
import type { Order } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { formatList } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { PAYMENT_STATUS_NAMES } from '@renderer/entities/order/order-names';
import { StageBadge } from '@renderer/entities/order/views/order-badges';
import { dateColumn, OrderTable, totalColumn } from '@renderer/entities/order/views/order-table';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import type { ListColumn } from '@renderer/ui/list/list-table';
import { useOrdersOf } from './panels-api';

const columns = (): ListColumn<Order>[] => [
  {
    key: 'id',
    title: t('ID'),
    render: (_, { _id, number }) => (
      <Link to={orderRoute(_id)}>
        <strong>#{number}</strong>
      </Link>
    ),
  },
  { ...dateColumn(), onCard: 'plain' },
  {
    key: 'items',
    title: t('ITEMS'),
    share: 36,
    onCard: 'line',
    render(_, { orderItems }) {
      const items = formatList(
        orderItems.map((item) => wordLine(item).label),
        'plain',
      );
      return <bdi title={items}>{items}</bdi>;
    },
  },
  totalColumn(),
  {
    key: 'status',
    title: t('STATUS'),
    onCard: 'foot',
    render: (_, order) => (
      <span className="cluster">
        {order.fulfilmentStatus !== 'cancelled' && (
          <StatusBadge tone={order.balance > 0 ? 'warning' : 'neutral'}>
            {say(PAYMENT_STATUS_NAMES[order.paymentStatus])}
          </StatusBadge>
        )}
        {order.isDelivered && <StatusBadge tone="success">{t('Delivered')}</StatusBadge>}
        <StageBadge order={order} />
      </span>
    ),
  },
];

export function CustomerOrders({ customer }: { customer: Customer }): ReactNode {
  const list = useOrdersOf(customer._id);
  const empty = <EmptyState icon={<InboxOutlined />} title={t('No orders yet')} />;
  return <OrderTable list={list} columns={columns()} empty={empty} />;
}
