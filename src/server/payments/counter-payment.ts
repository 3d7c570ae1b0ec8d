import type { OrderAnswer } from '@shared/schemas/orders';
import type { CounterPayment } from '@shared/schemas/payments';
import type { Author, Stamp } from '../author';
import type { Transaction } from '../db/database';
import type { OrderRow } from '../db/tables';
import { once, type Repeatable } from '../idempotency';
import { applyMove, lockOrder } from '../orders/moves';
import { viewOrder } from '../orders/order-view';
import type { Shop } from '../shop';
import { insertPayment } from './payment-rows';

interface TakenPayment extends CounterPayment {
  orderId: string;
  device: string;
}

export function takeCounterPayment(
  shop: Shop,
  payment: TakenPayment,
  author: Author,
  request: Repeatable | null,
): Promise<OrderAnswer> {
  const at = shop.now();
  return shop.db.write((tx) =>
    once(tx, request, at, async () => {
      const order = await payAtCounter(tx, payment, { author, at });
      return { message: 'Order is paid', order: await viewOrder(tx, order) };
    }),
  );
}

/** Records that staff took the order's whole total. */
export async function payAtCounter(
  tx: Transaction,
  { orderId, method, device }: TakenPayment,
  stamp: Stamp,
): Promise<OrderRow> {
  const order = await applyMove(tx, await lockOrder(tx, orderId), 'pay_at_counter', stamp);
  await insertPayment(
    tx,
    { order_id: orderId, method, amount: order.total_price, fee: 0, reference: null, device },
    stamp,
  );
  return order;
}
