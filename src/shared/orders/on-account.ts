import type { Order } from '@shared/api/sales/orders';

/** Staff have let it go unpaid, and it still owes. Nobody asks for that money at the door. */
export const isOnAccount = (order: Pick<Order, 'paymentMethod' | 'balance'>): boolean =>
  order.paymentMethod === 'Account' && order.balance > 0;

/** Whether its goods may be handed over with no question about money. */
export const isCleared = (order: Pick<Order, 'isPaid' | 'paymentMethod' | 'balance'>): boolean =>
  order.isPaid || isOnAccount(order);
