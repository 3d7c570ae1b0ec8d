import { InboxOutlined } from '@ant-design/icons';
import { formatList } from '@shared/words/formats';
import { say, t } from '@shared/words/say';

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
