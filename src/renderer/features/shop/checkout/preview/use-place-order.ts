import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { NewOrder, Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { cartItems, forgetShopper } from '@renderer/entities/cart/cart';
import {
  PLACING,
  recoveredOrder,
  recoverOrder,
  sendOrder,
} from '@renderer/entities/cart/checkout/order-attempt';
import { placedOrderRoute } from '@renderer/entities/order/links/kept-orders';
import { rememberOrder } from '@renderer/entities/order/orders-api';
import { queryClient } from '@renderer/lib/http/query-client';
import { hasCode } from '@renderer/lib/http/request-error';
import { session } from '@renderer/lib/identity/session';
import { toast } from '@renderer/lib/state/toast';

const OUTDATED = [
  'price_changed',
  'edit_conflict',
  'out_of_stock',
  'product_unavailable',
  'discount_refused',
  'discount_unknown',
  'delivery_refused',
  'slot_unavailable',
  'transfer_not_offered',
  'selling_off',
] as const;

/** Given no order, it only finds out what became of an unanswered one. */
export function usePlaceOrder(): UseMutationResult<void, Error, NewOrder | null> {
  const navigate = useNavigate();
  async function show(order: Order): Promise<void> {
    rememberOrder(order);
    await navigate(placedOrderRoute(order._id), { replace: true });
    // A guest has no way to sign out, and the next visitor may be someone else.
    if (!session.get().user) forgetShopper();
  }
  return useMutation({
    ...PLACING,
    async mutationFn(newOrder) {
      const earlier = await recoverOrder();
      if (!earlier) return newOrder ? sendOrder(newOrder, show) : undefined;
      // Anything that is left in the cart has another total, which the shopper has yet to confirm.
      if (cartItems.get().length > 0) return;
      toast.success(t('Your earlier order did go through, so nothing more was ordered.'));
      recoveredOrder.set(null);
      await show(earlier);
    },
    async onError(error) {
      if (hasCode(error, 'idempotency_conflict')) {
        toast.error(t('Your cart was opened in another tab, so this order was not placed.'));
        return;
      }
      toast.failure(error);
      if (!hasCode(error, ...OUTDATED)) return;
      // The preview then shows the present prices, tax and stock, or leads back to a lost choice.
      await queryClient.invalidateQueries();
    },
  });
}
