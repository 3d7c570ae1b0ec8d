import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { NewOrder, Order, OrderAnswer } from '@shared/schemas/orders';
import { http, underKey } from '@renderer/api/http';
import { rememberOrder } from '@renderer/api/orders';
import { queryClient } from '@renderer/api/query-client';
import { hasCode, leavesDoubt } from '@renderer/api/request-error';
import { cartItems, discount, orderAttempt } from '@renderer/cart/cart';
import { checkDiscount } from '@renderer/cart/check-discount';
import { orderRoute } from '@renderer/navigation/route-to';
import { randomId } from '@renderer/state/random-id';
import { toast } from '@renderer/state/toast';

const OUTDATED = [
  'price_changed',
  'out_of_stock',
  'product_unavailable',
  'discount_refused',
  'discount_unknown',
] as const;

/** The code's terms may have changed too. One that can no longer be used is dropped. */
async function refreshDiscount(): Promise<void> {
  const applied = discount.get();
  if (!applied) return;
  try {
    discount.set(await checkDiscount(applied.code));
  } catch (error) {
    if (hasCode(error, 'discount_refused', 'discount_unknown')) discount.set(null);
  }
}

/**
 * The key lasts until the shop has said yes or no, even if the cart or its prices change meanwhile.
 * So neither a double click nor a retry can place a second order.
 */
async function placeOrder(order: NewOrder): Promise<Order> {
  const unanswered = orderAttempt.get();
  const key = unanswered?.key ?? randomId();
  orderAttempt.set({ key });
  try {
    return (await http.post<OrderAnswer>('/api/orders', order, underKey(key))).data.order;
  } catch (error) {
    // A refusal may come before the key is looked at, and then says nothing of an earlier try.
    if (!leavesDoubt(error)) orderAttempt.set(unanswered);
    throw error;
  }
}

export function usePlaceOrder(): UseMutationResult<Order, Error, NewOrder> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: placeOrder,
    async onSuccess(order) {
      rememberOrder(order);
      await navigate(orderRoute(order._id), { replace: true });
      cartItems.set([]);
      discount.set(null);
      orderAttempt.set(null);
    },
    async onError(error) {
      if (hasCode(error, 'idempotency_conflict')) {
        orderAttempt.set(null);
        toast.success('Your earlier order did go through, so nothing more was ordered.');
        await navigate('/orderhistory');
        return;
      }
      toast.failure(error);
      if (!hasCode(error, ...OUTDATED)) return;
      orderAttempt.set(null);
      await refreshDiscount();
      // The preview then shows the present prices, tax and stock, for the shopper to confirm.
      await queryClient.invalidateQueries();
    },
  });
}
