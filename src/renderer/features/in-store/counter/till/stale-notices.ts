import { useEffect } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { Notice, Outcome } from '@renderer/entities/scanning/scan-session';
import type { Store } from '@renderer/lib/state/store';
import { obstacleToHandOver } from './what-to-hand-over';

const SENDING = 'sending';

const stateOf = (order: Order): string =>
  [
    order._id,
    order.paymentStatus,
    order.balance,
    order.fulfilmentStatus,
    obstacleToHandOver(order),
  ].join();

export const aboutOrder = (order: Order, notice: Notice): Notice => ({
  ...notice,
  about: stateOf(order),
});

export const aboutSending = (notice: Notice): Notice => ({ ...notice, about: SENDING });

/** Takes "paid" off the screen when the payment is voided, and likewise for any other state. */
export function useDroppingStaleNotice(
  notice: Store<Outcome>,
  inHand?: Order | typeof SENDING,
): void {
  const state = typeof inHand === 'object' ? stateOf(inHand) : inHand;
  useEffect(() => {
    const about = notice.get()?.about;
    if (about && about !== state) notice.set(null);
  }, [notice, state]);
}
