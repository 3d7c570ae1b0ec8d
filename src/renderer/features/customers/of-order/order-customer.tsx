import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { customerPage, useCustomer } from '@renderer/entities/customer/customers-api';
import { describeCustomer } from '@renderer/entities/customer/describe-customer';
import { customerOf } from '@renderer/entities/order/order-names';
import { Panel } from '@renderer/ui/layout/panel';

/** Whose order it is, for staff. */
export function OrderCustomer({ order }: { order: Order }): ReactNode {
  const { data: customer } = useCustomer(order.customerId);
  if (!order.customerId) return null;
  return (
    <Panel title={t('Customer')}>
      <div>
        <Link to={customerPage(order.customerId)}>
          <bdi>{customer?.name ?? customerOf(order)}</bdi>
        </Link>
        {customer && (
          <>
            <p className="muted small">{describeCustomer(customer)}</p>
            <p className="muted small">
              {t('{count, plural, one {# order} other {# orders}}', { count: customer.orderCount })}
            </p>
            {customer.notes && (
              <Typography.Paragraph ellipsis={{ rows: 3 }}>{customer.notes}</Typography.Paragraph>
            )}
          </>
        )}
      </div>
    </Panel>
  );
}
