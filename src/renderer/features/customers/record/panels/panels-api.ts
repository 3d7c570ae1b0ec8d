import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Duplicate } from '@shared/api/people/customers';
import type { Order } from '@shared/api/sales/orders';
import { pathOfCustomer } from '@renderer/entities/customer/customers-api';
import { http } from '@renderer/lib/http/http';
import { useServerList, type ServerList } from '@renderer/ui/list/use-server-list';

export function useDuplicates(id: string): UseQueryResult<Duplicate[]> {
  return useQuery({
    queryKey: ['customers', id, 'duplicates'],
    queryFn: async () => (await http.get<Duplicate[]>(`${pathOfCustomer(id)}/duplicates`)).data,
  });
}

export const useOrdersOf = (id: string): ServerList<Order> =>
  useServerList({
    subject: 'orders',
    path: `/api/orders/all?customerId=${encodeURIComponent(id)}`,
    sorts: [],
    filters: [],
  });
