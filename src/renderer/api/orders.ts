import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Order } from '@shared/schemas/orders';
import { http } from './http';
import { queryClient } from './query-client';

const UNPAID_POLL_MS = 4000;

export const orderKey = (id: string): string[] => ['orders', 'one', id];

/** Shows an order that the server has just changed, and has lists and totals fetched again. */
export function rememberOrder(order: Order): void {
  void queryClient.invalidateQueries({ queryKey: ['orders'] });
  queryClient.setQueryData(orderKey(order._id), order);
}

export const orderPath = (id: string): string => `/api/orders/${encodeURIComponent(id)}`;

/** While it is unpaid it is watched, since it may be paid at the counter or on another device. */
export function useOrder(id: string): UseQueryResult<Order> {
  return useQuery({
    queryKey: orderKey(id),
    queryFn: async () => (await http.get<Order>(orderPath(id))).data,
    refetchInterval: ({ state }) => state.data?.isPaid === false && UNPAID_POLL_MS,
  });
}
