import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { orderCode } from '@shared/order-code';
import type { Order } from '@shared/schemas/orders';
import { http } from './http';
import { queryClient } from './query-client';

const POLL_MS = 4000;

const awaitsMoney = ({ paymentStatus, refunds }: Order): boolean =>
  ['unpaid', 'pending'].includes(paymentStatus) ||
  refunds.some(({ status }) => status === 'pending');

export const orderKey = (id: string): string[] => ['orders', 'one', id];

/** Shows an order that the server has just changed, and has lists and totals fetched again. */
export function rememberOrder(order: Order): void {
  void queryClient.invalidateQueries({ queryKey: ['orders'] });
  queryClient.setQueryData(orderKey(order._id), order);
}

export const orderPath = (id: string): string => `/api/orders/${encodeURIComponent(id)}`;

export async function findOrder(number: number): Promise<Order | undefined> {
  const params = { query: orderCode(number) };
  return (await http.get<Order[]>('/api/orders/all', { params })).data[0];
}

/** It is watched while money may move: at the counter, on another device or at PayPal. */
export function useOrder(id: string): UseQueryResult<Order> {
  return useQuery({
    queryKey: orderKey(id),
    queryFn: async () => (await http.get<Order>(orderPath(id))).data,
    refetchInterval: ({ state }) => state.data !== undefined && awaitsMoney(state.data) && POLL_MS,
  });
}
