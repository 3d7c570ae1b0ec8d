import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Sale } from '@shared/schemas/counter';
import type { Order, OrderAnswer } from '@shared/schemas/orders';
import { getPaged, http, underKey, type Paged } from '@renderer/api/http';

const MOST_WAITING = 50;

export function useWaitingOrders(): UseQueryResult<Paged<Order>> {
  return useQuery({
    queryKey: ['orders', 'waiting at the counter'],
    queryFn: () => getPaged<Order>('/api/counter/waiting', { pageSize: MOST_WAITING }),
  });
}

export async function sendSale(sale: Sale, key: string): Promise<Order> {
  return (await http.post<OrderAnswer>('/api/counter/sales', sale, underKey(key))).data.order;
}
