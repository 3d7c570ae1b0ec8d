import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { QueryError } from '@renderer/ui/feedback/query-view';
import { useProtection } from './cases-api';

/** Warns staff where PayPal lacks the address or the tracking that its seller protection needs. */
export function SellerProtection({ order }: { order: Order }): ReactNode {
  const isAtStake =
    order.isPaid &&
    order.delivery.kind !== 'pickup' &&
    order.payments.some(({ method }) => method === 'paypal');
  return isAtStake && <Warnings order={order} />;
}

function Warnings({ order }: { order: Order }): ReactNode {
  const query = useProtection(order);
  return (
    <>
      <QueryError query={query} />
      {query.data?.warnings.map((warning) => (
        <Alert key={warning} type="warning" role="status" showIcon title={warning} />
      ))}
    </>
  );
}
