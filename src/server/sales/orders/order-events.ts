import type { OrderEventName } from '@shared/api/sales/order-terms';
import type { Database, Transaction } from '@server/platform/db/database';
import type { OrderRow } from './tables';

/** Each entry of a timeline is an event, and so is each refund whose money has gone back. */
export type OrderEvent = { orders: OrderRow[]; at: number } & (
  { name: OrderEventName; stepId: string } | { name: 'pay_back'; refundId: string }
);

/** Reports an event and changes no order. It runs in the event's transaction, so both are kept or neither. */
export type OrderSubscriber = (tx: Transaction, event: OrderEvent) => Promise<void>;

/** Is given all of a write's events just before it commits, when its books are complete. */
export type OrderFinisher = (tx: Transaction, events: OrderEvent[]) => Promise<void>;

declare module '@server/platform/db/database' {
  interface Transaction {
    orderSubscribers?: OrderSubscriber[];
  }
}

/** The same database, whose writes tell the subscribers what they do to orders. */
export const withOrderSubscribers = (
  db: Database,
  subscribers: OrderSubscriber[],
  finish: OrderFinisher,
): Database => ({
  ...db,
  write: (work) =>
    db.write(async (tx) => {
      const events: OrderEvent[] = [];
      const collect: OrderSubscriber = (_tx, event) => Promise.resolve(void events.push(event));
      const result = await work(Object.assign(tx, { orderSubscribers: [collect, ...subscribers] }));
      if (events.length > 0) await finish(tx, [...events]);
      return result;
    }),
});

export async function publish(tx: Transaction, event: OrderEvent): Promise<void> {
  for (const subscriber of tx.orderSubscribers ?? []) await subscriber(tx, event);
}
