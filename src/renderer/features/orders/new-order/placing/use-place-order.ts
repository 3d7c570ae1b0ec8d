import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { DeskPricing, NewDeskOrder } from '@shared/api/desk-orders/desk-orders';
import type { Order, OrderAnswer } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { closeAttempt, orderPath, rememberOrder } from '@renderer/entities/order/orders-api';
import { http, underKey } from '@renderer/lib/http/http';
import { SHOWS_OWN_ERROR } from '@renderer/lib/http/query-client';
import { leavesDoubt } from '@renderer/lib/http/request-error';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { randomId } from '@renderer/lib/state/random-id';
import { toast } from '@renderer/lib/state/toast';
import type { DraftHandle } from '../draft';
import { asShown } from '../pricing';

/** How the order is paid. A link is either mailed, or shown to be copied. */
export interface Ending extends Pick<NewDeskOrder, 'payment' | 'paymentMethod' | 'dueOn'> {
  link?: 'mail' | 'show';
}

export type PlaceOrder = UseMutationResult<void, Error, Ending & { priced: DeskPricing }>;

export function usePlaceOrder({ latest, change, discard }: DraftHandle): PlaceOrder {
  const navigate = useNavigate();

  function open(order: Order, message: string, showsLink = false): void {
    rememberOrder(order);
    toast.success(message);
    discard();
    void navigate(orderRoute(order._id), { state: { showsLink } });
  }

  /** Whether a request whose answer was lost has placed the order. If not, it never will. */
  async function wasPlaced(): Promise<boolean> {
    const { attempt } = latest();
    if (!attempt) return false;
    const order = await closeAttempt(attempt);
    if (order) open(order, t('Order {number} was placed after all', { number: order.number }));
    else change({ attempt: undefined });
    return order !== null;
  }
  const endDoubt = useEffectEvent(() => void wasPlaced().catch(toast.failure));
  useEffect(() => endDoubt(), []);

  return useMutation({
    ...SHOWS_OWN_ERROR,
    async mutationFn({ priced, link, ...ending }) {
      if (await wasPlaced()) return;
      const [draft, attempt] = [latest(), randomId()];
      const { quote } = draft;
      const body: NewDeskOrder = {
        ...asShown(draft, priced),
        ...(quote && { quoteId: quote._id, loaded: { revision: quote.revision } }),
        ...ending,
      };
      change({ attempt });
      try {
        const { order, message } = (
          await http.post<OrderAnswer>('/api/desk-orders', body, underKey(attempt))
        ).data;
        const isMailed = link === 'mail' && (await mailLink(order));
        const { number, user } = order;
        const news = isMailed
          ? t('Order {number} is placed, and its link goes to {email}', {
              number,
              email: user.email,
            })
          : message;
        open(order, news, link !== undefined && !isMailed);
      } catch (error) {
        if (!leavesDoubt(error)) change({ attempt: undefined });
        throw error;
      }
    },
  });
}

/** The order stands either way. A link that cannot be mailed is shown, with the means to try again. */
const mailLink = ({ _id }: Order): Promise<boolean> =>
  http.post(`${orderPath(_id)}/link`, { send: true }).then(
    () => true,
    () => false,
  );
