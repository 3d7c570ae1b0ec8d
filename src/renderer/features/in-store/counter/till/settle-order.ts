import type { CounterTender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { messageOf } from '@shared/errors/message-of';
import { isCleared } from '@shared/orders/on-account';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { describeOwed } from '@renderer/entities/order/order-names';
import {
  fetchOrder,
  rememberOrder,
  sendDelivery,
  sendPayment,
} from '@renderer/entities/order/orders-api';
import { announceStep, sendStep } from '@renderer/entities/order/steps/order-steps';
import { done, refused, type Notice, type Outcome } from '@renderer/entities/scanning/scan-session';
import { play } from '@renderer/entities/scanning/sounds/scan-sounds';
import { queryClient } from '@renderer/lib/http/query-client';
import { causeOfNoAnswer, hasCode, leavesDoubt } from '@renderer/lib/http/request-error';
import { randomId } from '@renderer/lib/state/random-id';
import { sendPart } from '../counter-api';
import { aboutOrder } from './stale-notices';
import { billFor, NOTHING_TENDERED, planPayment } from './tender';
import { changeTill, myTill, tender, tenderingOf } from './till-state';
import { itemsToHandOver, obstacleToHandOver } from './what-to-hand-over';

/** Null unless cash was counted out for it. */
export const changeOf = (order: Order): number | null => order.payments.at(-1)?.change ?? null;

export function describePaid(order: Order): Notice {
  const change = changeOf(order);
  const { number, currency } = order;
  const text = change
    ? t('Order {number} is paid. Change due: {amount}', {
        number,
        amount: formatMoney(change, currency),
      })
    : t('Order {number} is paid', { number });
  return aboutOrder(order, done(text));
}

const refuse = (order: Order, text: string): Notice => aboutOrder(order, refused(text));

const alreadyPaid = (order: Order): Notice =>
  refuse(order, t('Order {number} is already paid', { number: order.number }));

const alreadyHandedOver = (order: Order): Notice =>
  refuse(order, t('Order {number} was already handed over', { number: order.number }));

/** Takes the payment that the screen showed to be due. */
export async function payForOrder(order: Order, rest: CounterTender): Promise<Notice> {
  if (order.isPaid) return alreadyPaid(order);
  const plan = planPayment(billFor(order), tenderingOf(), rest);
  if (typeof plan === 'string') return refused(plan);

  // Saved first, so that if the answer is lost the till can still learn whose payment it was.
  const earlier = myTill().get().ownPayment;
  const place = order.payments.length;
  const key = earlier?.place === place ? earlier.key : randomId();
  changeTill({ ownPayment: { key, place, isConfirmed: false } });
  try {
    const paid = (await sendPayment(order, plan.payment, key)).data.order;
    rememberOrder(paid);
    tender(NOTHING_TENDERED, order._id);
    if (myTill().get().ownPayment?.key === key) {
      changeTill({ ownPayment: { key, place, isConfirmed: true } });
    }
    return describePaid(paid);
  } catch (error) {
    if (leavesDoubt(error)) {
      void queryClient.invalidateQueries({ queryKey: ['orders'] });
      return refuse(
        order,
        t('Order {number} may not have been paid. {cause} Try again: it is never paid twice.', {
          number: order.number,
          cause: causeOfNoAnswer(error),
        }),
      );
    }
    const now = await fetchAnew(order);
    if (now.isPaid) return alreadyPaid(now);
    return hasCode(error, 'edit_conflict') && now.balance !== order.balance
      ? refuse(
          now,
          t('{owed}. Its payments have changed, so yours was not recorded.', {
            owed: describeOwed(now),
          }),
        )
      : refused(t('Not paid. {cause}', { cause: messageOf(error) }));
  }
}

async function fetchAnew({ _id }: Order): Promise<Order> {
  const order = await fetchOrder(_id);
  rememberOrder(order);
  return order;
}

export async function markReady(order: Order): Promise<Outcome> {
  const { _id, number } = order;
  const { skipped, batchId } = await sendStep({ action: 'ready', ids: [_id], ...asLoaded(order) });
  await fetchAnew(order);
  const [obstacle] = skipped;
  return obstacle
    ? refused(obstacle.message)
    : undoable(t('Order {number} is ready', { number }), batchId);
}

/** Hands over what the screen showed, and so nothing that was voided or refunded since. */
export async function handOver(shown: Order): Promise<Outcome> {
  const obstacle = obstacleToHandOver(shown);
  if (obstacle) return refuse(shown, obstacle);
  if (!isCleared(shown)) return refuse(shown, describeOwed(shown));
  try {
    const request = shown.isWaitingForGoods
      ? sendPart(shown, itemsToHandOver(shown))
      : sendDelivery(shown);
    const { order, batchId } = (await request).data;
    rememberOrder(order);
    // With no step of its own, the request came after another till's.
    if (!batchId) return alreadyHandedOver(order);
    const { number } = order;
    const message = order.isDelivered
      ? t('Order {number} is handed over', { number })
      : t('A part of order {number} is handed over. The rest follows.', { number });
    return undoable(message, batchId);
  } catch (error) {
    if (!hasCode(error, 'edit_conflict')) throw error;
    return refuse(
      await fetchAnew(shown),
      t('Order {number} has changed, and was not handed over. Check it again.', {
        number: shown.number,
      }),
    );
  }
}

/** Told in a toast, which has the Undo button, and not in a notice that would outlast the undo. */
function undoable(message: string, batchId?: string | null): null {
  announceStep(message, batchId);
  play('done');
  return null;
}
