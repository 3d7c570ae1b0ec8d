import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Sale } from '@shared/schemas/counter';
import type { Order, OrderAnswer, StepAnswer } from '@shared/schemas/orders';
import type { CounterPayment } from '@shared/schemas/payments';
import { getPaged, http, type Paged } from '@renderer/api/http';
import { orderPath } from '@renderer/api/orders';

const MOST_WAITING = 50;

export function useWaitingOrders(): UseQueryResult<Paged<Order>> {
  return useQuery({
    queryKey: ['orders', 'waiting at the counter'],
    queryFn: () => getPaged<Order>('/api/counter/waiting', { pageSize: MOST_WAITING }),
  });
}

export async function sendSale(sale: Sale, key: string): Promise<Order> {
  const headers = { 'Idempotency-Key': key };
  return (await http.post<OrderAnswer>('/api/counter/sales', sale, { headers })).data.order;
}

export async function sendPayment(id: string, payment: CounterPayment): Promise<Order> {
  return (await http.post<OrderAnswer>(`${orderPath(id)}/payments`, payment)).data.order;
}

export async function sendHandOver(id: string): Promise<StepAnswer> {
  return (await http.put<StepAnswer>(`${orderPath(id)}/deliver`)).data;
}

export async function fetchOrder(id: string): Promise<Order> {
  return (await http.get<Order>(orderPath(id))).data;
}
