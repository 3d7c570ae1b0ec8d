import { Link } from 'react-router-dom';
import { Alert } from 'antd';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OpenRequests } from '@shared/api/sales/returns';
import { t } from '@shared/words/say';
import { http } from '@renderer/lib/http/http';
import { orderRoute } from '@renderer/lib/navigation/route-to';

const MOST_NAMED = 8;

/** Leads to the orders whose customers wait for an answer, oldest first. */
export function OpenRequestsNotice(): ReactNode {
  const { data: requests = [] } = useQuery({
    queryKey: ['orders', 'return requests'],
    queryFn: async () => (await http.get<OpenRequests>('/api/return-requests')).data,
  });
  if (requests.length === 0) return null;
  const title = (
    <div className="cluster">
      {t(
        '{count, plural, one {# return request waits} other {# return requests wait}} for an answer:',
        { count: requests.length },
      )}
      {requests.slice(0, MOST_NAMED).map(({ _id, order }) => (
        <Link key={_id} to={orderRoute(order._id)}>
          #{order.number}
        </Link>
      ))}
      {requests.length > MOST_NAMED && '…'}
    </div>
  );
  return <Alert type="info" role="note" showIcon title={title} />;
}
