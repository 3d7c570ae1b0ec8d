import type { Order } from '@shared/api/sales/orders';
import { isoDay } from '@shared/time/dates';

/** Staff have let it go unpaid, and it still owes. Nobody asks for that money at the door. */
export const isOnAccount = (order: Pick<Order, 'paymentMethod' | 'balance'>): boolean =>
  order.paymentMethod === 'Account' && order.balance > 0;

/** Whether its goods may be handed over with no question about money. */
export const isCleared = (order: Pick<Order, 'isPaid' | 'paymentMethod' | 'balance'>): boolean =>
  order.isPaid || isOnAccount(order);

/** Whether it still owes after its due date has ended in the shop's time zone. */
export const isPastDue = (
  { dueOn, balance }: Pick<Order, 'dueOn' | 'balance'>,
  timeZone: string,
): boolean => balance > 0 && !!dueOn && dueOn < isoDay(Date.now(), timeZone);
