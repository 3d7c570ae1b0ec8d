import type { BulkAction } from '@shared/api/sales/order-terms';
import type { BulkRequest } from '@shared/api/selling/desk';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { obstacleTo } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { payAtCounter, type Till } from '@server/sales/payments/counter-payment';
import { applyMoves } from '@server/sales/shipments/apply-move';
import { putOnHold, releaseHolds } from '@server/sales/shipments/holds';
import {
  obstacleToAdvance,
  obstacleToArrival,
  type Advance,
} from '@server/sales/shipments/what-leaves';
import {
  cancelMany,
  reclaimCancelled,
  reviewCancelling,
} from '@server/selling/cancelling/cancel-many';
import { cancelledAll, cancelledRest, needsRefund } from '@server/selling/cancelling/cancel-order';
import type { Standing } from './standing';
import {
  missingGoods,
  warnOfCancelling,
  warnOfDelivering,
  warnOfShipping,
  warnOfShippingInPart,
  type Warn,
} from './step-warnings';

/** What a person says along with a step. */
type Given = Till & Pick<BulkRequest, 'reason'>;

export interface Action {
  /** Why the order must be skipped, or null. */
  obstacle(standing: Standing): Phrase | null;
  /** Looks deeper at the orders that have no obstacle of their own. */
  review?: typeof reviewCancelling;
  warnings?: Warn;
  apply(tx: Transaction, orders: OrderRow[], stamp: Stamp, given: Given): Promise<unknown>;
  /** What was done to the named orders. */
  summary(orders: Phrase): Phrase;
  /** The same for those of which a part had left, if the step means something else there. */
  summaryOfRest?(orders: Phrase): Phrase;
  /** Whether a step on these orders, as they were before it, can be taken back on any of them. */
  isUndoable(orders: OrderRow[]): boolean;
  /** Takes back what an undo needs, and names the orders for which it cannot. */
  reclaim?: typeof reclaimCancelled;
  /** For an action that does much to each order. */
  chunkSize?: number;
}

const fulfilmentStep = (advance: Advance, summary: Action['summary']): Action => ({
  obstacle: ({ order, goods }) => obstacleToAdvance(order, goods, advance),
  apply: (tx, orders, stamp) => applyMoves(tx, orders, advance, stamp),
  summary,
  isUndoable: () => true,
});

export const ACTIONS: Record<BulkAction, Action> = {
  pay: {
    obstacle: ({ order }) => obstacleTo(order, 'pay_at_counter'),
    async apply(tx, orders, stamp, till) {
      for (const order of orders) await payAtCounter(tx, order, till, stamp);
    },
    summary: (orders) => msg('Took payment for {orders}', { orders }),
    isUndoable: () => false,
  },
  ready: {
    ...fulfilmentStep('ready', (orders) => msg('Marked {orders} ready', { orders })),
    warnings: missingGoods,
  },
  ship: {
    ...fulfilmentStep('ship', (orders) => msg('Marked {orders} shipped', { orders })),
    warnings: warnOfShipping,
  },
  ship_available: {
    ...fulfilmentStep('ship_available', (orders) =>
      msg('Shipped what was there of {orders}', { orders }),
    ),
    warnings: warnOfShippingInPart,
  },
  deliver: {
    ...fulfilmentStep('deliver', (orders) => msg('Marked {orders} delivered', { orders })),
    obstacle: ({ order, goods, shipments }) =>
      obstacleToAdvance(order, goods, 'deliver') ?? obstacleToArrival(order, shipments),
    warnings: warnOfDelivering,
  },
  hold: {
    obstacle: ({ order }) => obstacleTo(order, 'put_on_hold'),
    apply: (tx, orders, stamp, { reason }) => putOnHold(tx, orders, reason, stamp),
    summary: (orders) => msg('Put {orders} on hold', { orders }),
    isUndoable: () => true,
  },
  release: {
    obstacle: ({ order }) => obstacleTo(order, 'release'),
    apply: (tx, orders, stamp) => releaseHolds(tx, orders, stamp),
    summary: (orders) => msg('Released {orders}', { orders }),
    isUndoable: () => true,
  },
  cancel: {
    obstacle: ({ order }) => obstacleTo(order, 'cancel'),
    review: reviewCancelling,
    warnings: warnOfCancelling,
    apply: cancelMany,
    summary: cancelledAll,
    summaryOfRest: cancelledRest,
    isUndoable: (orders) => orders.some((order) => !needsRefund(order)),
    reclaim: reclaimCancelled,
    chunkSize: 20,
  },
};
