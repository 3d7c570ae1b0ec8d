import { formatMoney } from '@shared/money';
import type { CounterTender } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import { announceStep, sendStep } from '@renderer/api/order-steps';
import { fetchOrder, rememberOrder, sendDelivery, sendPayment } from '@renderer/api/orders';
import { queryClient } from '@renderer/api/query-client';
import { leavesDoubt } from '@renderer/api/request-error';
import { done, refused, type Notice, type Outcome } from '@renderer/scanning/scan-session';
import { play } from '@renderer/scanning/scan-sounds';
import { NOTHING_TENDERED, planPayment } from './tender';
import { changeTill, tendering } from './till-state';

/** Null unless cash was counted out for it. */
export const changeOf = (order: Order): number | null => order.payments.at(-1)?.change ?? null;

export function describePaid(order: Order): Notice {
  const change = changeOf(order);
  const due = change ? `. Change due: ${formatMoney(change, order.currency)}` : '';
  return done(`Order ${order.number} is paid${due}`);
}

export async function payForOrder(order: Order, rest: CounterTender): Promise<Notice> {
  if (order.isPaid) return refused(`Order ${order.number} is already paid`);
  const plan = planPayment(order, tendering.get(), rest);
  if (typeof plan === 'string') return refused(plan);
  // Set first: if the answer is lost, the order is soon seen to be paid, and change is still due.
  changeTill({ isChangeDue: true });
  try {
    const paid = (await sendPayment(order._id, plan.payment)).data.order;
    rememberOrder(paid);
    tendering.set(NOTHING_TENDERED);
    return describePaid(paid);
  } catch (error) {
    if (!leavesDoubt(error)) changeTill({ isChangeDue: false });
    void queryClient.invalidateQueries({ queryKey: ['orders'] });
    throw error;
  }
}

export async function markReady({ _id, number }: Order): Promise<Outcome> {
  const { skipped, batchId } = await sendStep({ action: 'ready', ids: [_id] });
  rememberOrder(await fetchOrder(_id));
  const [obstacle] = skipped;
  return obstacle ? refused(obstacle.message) : undoable(`Order ${number} is ready`, batchId);
}

export async function handOver({ _id, number, isPaid, isDelivered }: Order): Promise<Outcome> {
  if (isDelivered) return refused(`Order ${number} was already handed over`);
  if (!isPaid) return refused(`Order ${number} is not paid`);
  const { order, batchId } = (await sendDelivery(_id)).data;
  rememberOrder(order);
  return undoable(`Order ${number} is handed over`, batchId);
}

/** Told in a toast, which has the Undo button, and not in a notice that would outlast the undo. */
function undoable(message: string, batchId?: string | null): null {
  announceStep(message, batchId);
  play('done');
  return null;
}
