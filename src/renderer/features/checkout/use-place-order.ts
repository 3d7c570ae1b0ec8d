import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { NewOrder, Order, OrderAnswer } from '@shared/schemas/orders';
import { http } from '@renderer/api/http';
import { newIdempotencyKey } from '@renderer/api/idempotency-key';
import { rememberOrder } from '@renderer/api/orders';
import { queryClient } from '@renderer/api/query-client';
import { hasCode } from '@renderer/api/request-error';
import { cartItems, orderAttempt } from '@renderer/cart/cart';
import { toast } from '@renderer/state/toast';

/** The same order keeps the same key, so that a double click or a retry places it once. */
function keyFor(order: NewOrder): string {
  const body = JSON.stringify(order);
  const last = orderAttempt.get();
  if (last?.body === body) return last.key;
  const key = newIdempotencyKey();
  orderAttempt.set({ key, body });
  return key;
}

async function placeOrder(order: NewOrder): Promise<Order> {
  const headers = { 'Idempotency-Key': keyFor(order) };
  return (await http.post<OrderAnswer>('/api/orders', order, { headers })).data.order;
}

export function usePlaceOrder(): UseMutationResult<Order, Error, NewOrder> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: placeOrder,
    async onSuccess(order) {
      rememberOrder(order);
      await navigate(`/order/${order._id}`, { replace: true });
      cartItems.set([]);
      orderAttempt.set(null);
    },
    async onError(error) {
      toast.failure(error);
      if (!hasCode(error, 'price_changed', 'out_of_stock', 'product_unavailable')) return;
      orderAttempt.set(null);
      // The preview then shows the present prices, tax and stock, for the shopper to confirm.
      await queryClient.invalidateQueries();
    },
  });
}
