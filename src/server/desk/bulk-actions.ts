import type { BulkAction } from '@shared/order-terms';
import type { Stamp } from '../author';
import type { Transaction } from '../db/database';
import type { OrderRow } from '../db/tables';
import { applyMoves, obstacleTo, type MoveName } from '../orders/moves';
import { payAtCounter, type Till } from '../payments/counter-payment';

export interface Action {
  /** Why the order must be skipped, or null. */
  obstacle(order: OrderRow): string | null;
  apply(tx: Transaction, orders: OrderRow[], stamp: Stamp, till: Till): Promise<unknown>;
  /** What was done to the named orders. */
  summary(orders: string): string;
  isUndoable: boolean;
}

const fulfilmentStep = (move: MoveName, status: string): Action => ({
  obstacle: (order) => obstacleTo(order, move),
  apply: (tx, orders, stamp) => applyMoves(tx, orders, move, stamp),
  summary: (orders) => `Marked ${orders} ${status}`,
  isUndoable: true,
});

export const ACTIONS: Record<BulkAction, Action> = {
  pay: {
    obstacle: (order) => obstacleTo(order, 'pay_at_counter'),
    apply: (tx, orders, stamp, till) => payAtCounter(tx, orders, till, stamp),
    summary: (orders) => `Took payment for ${orders}`,
    isUndoable: false,
  },
  ready: fulfilmentStep('ready', 'ready'),
  ship: fulfilmentStep('ship', 'shipped'),
  deliver: fulfilmentStep('deliver', 'delivered'),
};
