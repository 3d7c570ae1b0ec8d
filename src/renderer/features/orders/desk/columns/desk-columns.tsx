import { RightOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ListedOrder } from '@shared/api/sales/orders';
import { say, t } from '@shared/words/say';
import { CHANNEL_NAMES } from '@renderer/entities/order/order-names';
import { METHOD_NAMES } from '@renderer/entities/order/payment/payment-names';
import { dateColumn, totalColumn } from '@renderer/entities/order/views/order-table';
import type { ListColumn } from '@renderer/ui/list/list-table';
import type { DeliveryChoices } from '../filters/use-delivery-choices';
import { Age } from './age';
import { Customer, Destination, Items, OrderNumber, SlotTimes, Via } from './order-cells';
import { DeliveryStatus, PaymentStatus } from './status-cells';

const slotColumn = (): ListColumn<ListedOrder> => ({
  key: 'slot',
  title: t('SLOT'),
  onCard: 'plain',
  render: (_, { delivery }) => delivery.slot && <SlotTimes slot={delivery.slot} />,
});

export const deskColumns = (
  onOpen: (id: string) => void,
  { methods, hasSlots, hasAddresses }: DeliveryChoices,
): ListColumn<ListedOrder>[] => [
  {
    key: 'id',
    title: t('ID'),
    shown: 'always',
    onCard: 'corner',
    render: (_, order) => <OrderNumber order={order} />,
  },
  {
    key: 'user',
    title: t('USER|who ordered'),
    onCard: 'title',
    share: 13,
    render: (_, order) => <Customer order={order} />,
  },
  {
    key: 'items',
    title: t('ITEMS'),
    share: 22,
    onCard: 'line',
    render: (_, order) => <Items order={order} />,
  },
  {
    key: 'destination',
    title: t('DESTINATION'),
    shown: hasAddresses ? undefined : 'on-request',
    share: 10,
    onCard: 'plain',
    render: (_, { shippingAddress }) =>
      shippingAddress && <Destination address={shippingAddress} />,
  },
  {
    key: 'delivery',
    title: t('VIA'),
    onCard: 'plain',
    // Only the names that an owner gives can be long.
    share: methods.length > 1 ? 9 : undefined,
    render: (_, order) => <Via order={order} />,
  },
  ...(hasSlots ? [slotColumn()] : []),
  { ...dateColumn(), onCard: 'plain' },
  {
    key: 'age',
    title: t('AGE'),
    // The slot takes its room, and says better how urgent an order is.
    shown: hasSlots ? 'on-request' : undefined,
    onCard: 'plain',
    render: (_, { createdAt }) => <Age since={createdAt} />,
  },
  totalColumn(),
  {
    key: 'paidAt',
    title: t('PAID'),
    onCard: 'foot',
    render: (_, order) => <PaymentStatus order={order} />,
  },
  {
    key: 'deliveredAt',
    title: t('DELIVERED'),
    onCard: 'foot',
    render: (_, order) => <DeliveryStatus order={order} />,
  },
  {
    key: 'paymentMethod',
    title: t('PAYMENT METHOD'),
    shown: 'on-request',
    render: (_, order) => say(METHOD_NAMES[order.paymentMethod]),
  },
  {
    key: 'channel',
    title: t('CHANNEL'),
    shown: 'on-request',
    render: (_, order) => say(CHANNEL_NAMES[order.channel]),
  },
  {
    key: 'tracking',
    title: t('TRACKING'),
    shown: 'on-request',
    render: (_, order) => order.tracking?.number,
  },
  {
    key: 'note',
    title: t('NOTE'),
    shown: 'on-request',
    share: 13,
    render: (_, { latestNote }) => latestNote && <bdi title={latestNote}>{latestNote}</bdi>,
  },
  {
    key: 'actions',
    title: t('ACTIONS'),
    hidesTitle: true,
    align: 'right',
    fixed: 'end',
    render: (_, { _id }) => (
      <Button
        size="small"
        type="text"
        title={t('View|an order')}
        aria-label={t('View|an order')}
        icon={<RightOutlined aria-hidden />}
        onClick={() => onOpen(_id)}
      />
    ),
  },
];
