import type { NewOrder, Order, OrderAnswer } from '@shared/api/sales/orders';
import type {
  GuestAttempt,
  GuestAttemptOutcome,
  GuestOrderAnswer,
} from '@shared/api/selling/guest-orders';
import { sumOf } from '@shared/lists/sums';
import { guest, resetDelivery } from '@renderer/entities/cart/cart';
import { keepOrder } from '@renderer/entities/order/links/kept-orders';
import { closeAttempt } from '@renderer/entities/order/orders-api';
import { http, underKey } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { leavesDoubt } from '@renderer/lib/http/request-error';
import { session } from '@renderer/lib/identity/session';
import { createPersonalStore } from '@renderer/lib/state/personal-store';
import { randomId } from '@renderer/lib/state/random-id';
import { cartItems, discount, orderAttempt } from '../cart';

/** An order that went through although its answer was lost, for as long as that is news. */
export const recoveredOrder = createPersonalStore<Order | null>(null);

/** Call `recoverOrder` first. The cart is emptied after `show`, so that the preview never is. */
export async function sendOrder(
  newOrder: NewOrder,
  show: (order: Order) => Promise<void>,
): Promise<void> {
  const key = randomId();
  const asGuest = session.get().user ? null : guest.get();
  orderAttempt.set({ key, email: asGuest?.email });
  recoveredOrder.set(null);
  try {
    const path = asGuest ? '/api/guest-orders' : '/api/orders';
    const { data } = await http.post<OrderAnswer | GuestOrderAnswer>(
      path,
      { ...newOrder, ...asGuest },
      underKey(key),
    );
    if ('token' in data) keepOrder(data.order, data.token);
    await show(data.order);

    endAttempt(key, data.order);
  } catch (error) {
    if (!leavesDoubt(error)) endAttempt(key, null);
    throw error;
  }
}

/** Takes the ordered goods out of the cart, and only those: more may have been added meanwhile. */
function endAttempt(key: string, order: Order | null): void {
  // Another tab may have got there first.
  if (orderAttempt.get()?.key !== key) return;
  orderAttempt.set(null);
  if (!order) return;
  const left = cartItems.get().map((item) => {
    const ordered = order.orderItems.filter(({ _id }) => _id === item._id);
    return { ...item, quantity: item.quantity - sumOf(ordered, 'quantity') };
  });
  cartItems.set(left.filter(({ quantity }) => quantity > 0));
  if (order.discountCode) discount.set(null);
  resetDelivery();
}

/** Asks what became of an unanswered order. Gives it if it was placed and has not been cancelled. */
export async function recoverOrder(): Promise<Order | null> {
  const attempt = orderAttempt.get();
  if (!attempt) return null;
  const { key, email } = attempt;
  const placed = await (email ? closeGuestAttempt({ key, email }) : closeAttempt(key));
  const order = placed?.cancellation ? null : placed;
  endAttempt(key, order);
  recoveredOrder.set(order);
  return order;
}

async function closeGuestAttempt(attempt: GuestAttempt): Promise<Order | null> {
  const { data } = await http.post<GuestAttemptOutcome>('/api/guest-orders/close-attempt', attempt);
  if (data.order && data.token) keepOrder(data.order, data.token);
  return data.order;
}

export const PLACING = { mutationKey: ['placing'] };

/** While this holds, an attempt is not lost but under way. */
export const isPlacing = (): boolean => queryClient.isMutating(PLACING) > 0;
