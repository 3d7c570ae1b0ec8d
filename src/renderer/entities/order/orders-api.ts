import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AttemptOutcome, Order, StepAnswer } from '@shared/api/sales/orders';
import type { PartPayment } from '@shared/api/sales/payments';
import { orderCode } from '@shared/orders/order-code';
import { http, underKey } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { asLoaded } from './as-loaded';
import { awaitsMoney } from './awaits-money';

const POLL_MS = 4000;

export const orderKey = (id: string): string[] => ['orders', 'one', id];

/** Shows an order that the server has just changed, and has lists and totals fetched again. */
export function rememberOrder(order: Order): void {
  void queryClient.invalidateQueries({ queryKey: ['orders'] });
  queryClient.setQueryData(orderKey(order._id), order);
}

export const orderPath = (id: string): string => `/api/orders/${encodeURIComponent(id)}`;

export async function fetchOrder(id: string): Promise<Order> {
  return (await http.get<Order>(orderPath(id))).data;
}

export const sendDelivery = (order: Order): Promise<{ data: StepAnswer }> =>
  http.put(`${orderPath(order._id)}/deliver`, asLoaded(order));

/** Only the bill has to be as it was shown. The goods may well have become ready meanwhile. */
export const sendPayment = (
  { _id, totalPrice, balance, orderItems }: Order,
  payment: PartPayment,
  key: string,
): Promise<{ data: StepAnswer }> =>
  http.post(
    `${orderPath(_id)}/payments`,
    {
      ...payment,
      loaded: {
        totalPrice,
        balance,
        orderItems: orderItems.map(({ lineId, quantity }) => ({ lineId, quantity })),
      },
    },
    underKey(key),
  );

/** The order that a request under the key placed or paid. If there is none, there never will be. */
export async function closeAttempt(key: string): Promise<Order | null> {
  return (await http.post<AttemptOutcome>('/api/orders/close-attempt', { key })).data.order;
}

export async function findOrder(number: number): Promise<Order | undefined> {
  const params = { query: orderCode(number) };
  return (await http.get<Order[]>('/api/orders/all', { params })).data[0];
}

/** It is watched while money may move, and otherwise as often as is asked. */
export function useOrder(
  id: string | null,
  everyMs: number | false = false,
): UseQueryResult<Order> {
  return useQuery({
    queryKey: orderKey(id ?? ''),
    queryFn: id === null ? skipToken : () => fetchOrder(id),
    refetchInterval: ({ state }) =>
      state.data !== undefined && (awaitsMoney(state.data) ? POLL_MS : everyMs),
  });
}
