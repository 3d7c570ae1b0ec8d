import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Order } from '@shared/api/sales/orders';
import { customerOf } from '@renderer/entities/order/order-names';
import { EmailLink } from '@renderer/ui/controls/email-link';
import { customerPage, useCustomer } from './customers-api';

/** Whose order it is, with the way to their page and what staff have noted about them. */
export function OrderCustomer({ order }: { order: Order }): ReactNode {
  const { customerId, user } = order;
  const { phone, notes } = useCustomer(customerId).data ?? {};
  const name = <bdi>{customerOf(order)}</bdi>;
  return (
    <div>
      <div>{customerId ? <Link to={customerPage(customerId)}>{name}</Link> : name}</div>
      {user.email && <EmailLink address={user.email} />}
      {phone && <div dir="auto">{phone}</div>}
      {notes && (
        <Typography.Paragraph
          type="secondary"
          style={{ margin: 0 }}
          title={notes}
          ellipsis={{ rows: 2 }}
        >
          {notes}
        </Typography.Paragraph>
      )}
    </div>
  );
}
