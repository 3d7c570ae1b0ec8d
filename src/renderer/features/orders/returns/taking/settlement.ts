import type { CounterTender, Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { NewReturn, ReturnQuote } from '@shared/api/sales/returns';
import { tendersOf } from '@shared/orders/paid-by';

/** How staff have chosen to settle the difference. What they have not chosen follows a default. */
export interface Settling {
  payBy?: CounterTender | 'later';
  backBy?: Tender | 'later';
  /** The cash that was handed over. */
  tendered?: number;
}

export interface Settlement {
  /** Null if staff have yet to choose. */
  way: Tender | 'later' | null;
  body: Pick<NewReturn, 'payment' | 'payBack'>;
}

const LATER: Settlement = { way: 'later', body: {} };

export function settlementOf(
  order: Order,
  { balance, payBackObstacle }: ReturnQuote,
  { payBy, backBy, tendered }: Settling,
  isAtCounter: boolean,
): Settlement {
  if (balance > 0) {
    // An order that owed money before is not expected to pay it all now.
    const method = payBy ?? (isAtCounter && order.balance <= 0 ? 'cash' : 'later');
    if (method === 'later') return LATER;
    return { way: method, body: { payment: { method, ...(method === 'cash' && { tendered }) } } };
  }
  if (balance === 0 || payBackObstacle || backBy === 'later') return LATER;
  const [paidBy = null, another] = tendersOf(order);
  const method = backBy ?? (another ? null : paidBy);
  return { way: method, body: method ? { payBack: { method } } : {} };
}
