import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { Order, OrderAnswer, OrderListQuery } from '@shared/schemas/orders';
import type { CounterPayment } from '@shared/schemas/payments';
import { http } from '@renderer/api/http';
import { newIdempotencyKey } from '@renderer/api/idempotency-key';
import { orderKey, rememberOrder } from '@renderer/api/orders';
import { queryClient } from '@renderer/api/query-client';
import { yesNoFilter } from '@renderer/list/list-params';
import { useServerList, type ServerList } from '@renderer/list/use-server-list';
import { toast } from '@renderer/state/toast';

const UNPAID_POLL_MS = 4000;

const pathOf = (id: string): string => `/api/orders/${encodeURIComponent(id)}`;

/** While it is unpaid it is watched, since it may be paid at the counter or on another device. */
export function useOrder(id: string): UseQueryResult<Order> {
  return useQuery({
    queryKey: orderKey(id),
    queryFn: async () => (await http.get<Order>(pathOf(id))).data,
    refetchInterval: ({ state }) => state.data?.isPaid === false && UNPAID_POLL_MS,
  });
}

export function useMyOrders(): ServerList<Order> {
  return useServerList({ subject: 'orders', path: '/api/orders/mine', sorts: [], filters: [] });
}

const SORTS: OrderListQuery['sort'][] = [
  'user',
  'createdAt',
  'totalPrice',
  'paidAt',
  'deliveredAt',
];
const FILTERS = [
  yesNoFilter('isPaid', 'Payment', 'Paid', 'Not paid'),
  yesNoFilter('isDelivered', 'Delivery', 'Delivered', 'Not delivered'),
];

export function useAllOrders(): ServerList<Order> {
  return useServerList({
    subject: 'orders',
    path: '/api/orders/all',
    sorts: SORTS,
    filters: FILTERS,
  });
}

function useOrderMove<Body>(
  send: (body: Body) => Promise<{ data: OrderAnswer }>,
  doneText: string,
): UseMutationResult<Order, Error, Body> {
  return useMutation({
    mutationFn: async (body) => (await send(body)).data.order,
    onSuccess(order) {
      rememberOrder(order);
      toast.success(doneText);
    },
    onError(error) {
      toast.failure(error);
      // A refusal often means that a colleague was quicker.
      void queryClient.invalidateQueries({ queryKey: ['orders'] });
    },
  });
}

export function useDeliver(id: string): UseMutationResult<Order, Error, void> {
  return useOrderMove(() => http.put(`${pathOf(id)}/deliver`), 'Order is delivered');
}

export function useTakePayment(id: string): UseMutationResult<Order, Error, CounterPayment> {
  const [key] = useState(newIdempotencyKey);
  return useOrderMove((payment) => {
    const headers = { 'Idempotency-Key': `${key}-${payment.method}` };
    return http.post(`${pathOf(id)}/payments`, payment, { headers });
  }, 'Order is paid');
}
