import type { OnlyLoaded } from '@shared/api/rules/fields';
import type { Order } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { OrderRow } from '@server/sales/orders/tables';
import { viewOrder } from './order-view';

/** Refuses a step on a locked order that differs from what the person had on screen. */
export async function ensureOrderAsLoaded(
  tx: Transaction,
  order: OrderRow,
  { loaded }: OnlyLoaded,
): Promise<void> {
  if (loaded)
    ensureAsLoaded(
      msg('order {number}', { number: order.number }),
      asFarAsLoaded(await viewOrder(tx, order), loaded),
      { loaded },
    );
}

/** A step rests only on those fields of the items that its caller sent. */
export function asFarAsLoaded(order: Order, loaded: OnlyLoaded['loaded']): object {
  const shown: unknown = Array.isArray(loaded?.orderItems) && loaded.orderItems[0];
  if (!shown || typeof shown !== 'object') return order;
  const orderItems = order.orderItems.map((item) =>
    Object.fromEntries(Object.entries(item).filter(([name]) => name in shown)),
  );
  return { ...order, orderItems };
}
