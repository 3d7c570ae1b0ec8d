import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type { Order, OrderAnswer, OrderItem, StepAnswer } from '@shared/api/sales/orders';
import type { Sale, WaitingQuery } from '@shared/api/selling/counter';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { orderPath } from '@renderer/entities/order/orders-api';
import { getPaged, http, underKey, type Paged } from '@renderer/lib/http/http';
import { pageByPage } from '@renderer/lib/http/page-by-page';

export function useWaitingOrders(
  channel: WaitingQuery['channel'],
): UseInfiniteQueryResult<Paged<Order>> {
  return useInfiniteQuery({
    queryKey: ['orders', 'waiting at the counter', channel],
    queryFn: ({ pageParam: page }) => getPaged<Order>('/api/counter/waiting', { channel, page }),
    ...pageByPage<Order>(),
  });
}

/** Hands over some of the goods. The rest stays on the order. */
export function sendPart(order: Order, items: OrderItem[]): Promise<{ data: StepAnswer }> {
  const lines = items.map(({ lineId, quantity }) => ({ lineId, quantity }));
  return http.post(`${orderPath(order._id)}/shipments`, { lines, ...asLoaded(order) });
}

export async function sendSale(sale: Sale, key: string): Promise<Order> {
  return (await http.post<OrderAnswer>('/api/counter/sales', sale, underKey(key))).data.order;
}
