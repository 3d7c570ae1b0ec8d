import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Connection } from '@shared/schemas/sharing';
import { http } from '@renderer/api/http';

/** Goes above a password field: once a password is sent in the clear, refusing it is too late. */
export function InsecureNote(): ReactNode {
  const { pathname, search } = useLocation();
  const { data } = useQuery({
    queryKey: ['connection'],
    queryFn: async () => (await http.get<Connection>('/api/connection')).data,
    meta: { isPublic: true },
  });
  if (!data || data.isSecure) return null;

  const { secureUrl } = data;
  const place = secureUrl ? (
    <a href={`${secureUrl}/#${pathname}${search}`}>{secureUrl}</a>
  ) : (
    'the shop over HTTPS'
  );
  return (
    <Alert
      type="warning"
      role="note"
      showIcon
      title="This connection is not encrypted"
      description={
        <p>
          Staff cannot sign in here: open {place}, or use the desktop app. Customers can, but should
          not use a password that they use elsewhere.
        </p>
      }
    />
  );
}
