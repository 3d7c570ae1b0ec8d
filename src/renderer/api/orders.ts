import type { Order } from '@shared/schemas/orders';
import { queryClient } from './query-client';

export const orderKey = (id: string): string[] => ['orders', 'one', id];

/** Shows an order that the server has just changed, and has lists and totals fetched again. */
export function rememberOrder(order: Order): void {
  void queryClient.invalidateQueries({ queryKey: ['orders'] });
  queryClient.setQueryData(orderKey(order._id), order);
}
