import type { z } from 'zod';
import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import type {
  Tracking,
  TrackingImportOptions,
  trackingLineSchema,
} from '@shared/api/sales/tracking';
import { completeTracking } from '@shared/orders/complete-tracking';
import { msg, type Phrase } from '@shared/words/phrase';
import { markOf } from '@server/platform/requests/as-seen';
import { typedAddressOf } from '@server/sales/orders/address';
import { obstacleTo } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { destinationOf } from '@server/sales/shipments/tracking';
import { describeChanged, markOfStep, type Standing } from '@server/selling/desk/standing';
import { inSentences } from '@server/store/activity/wording';
import { isSameTracking, obstacleToTracking } from './set-tracking';
import type { UnusableRow, UsableRow } from './tracking-rows';

type Tracked = Standing & { tracking: Tracking | null };

/** What an import does with one row. */
export interface RowPlan {
  line: z.input<typeof trackingLineSchema>;
  /** Set if the row changes its order. */
  change?: { standing: Tracked; mark: string };
}

export interface Planning extends TrackingImportOptions {
  /** From `findSharedNumbers`. */
  shared: Map<number, number>;
  wasSeen: (mark: string) => boolean;
}

export function skipRow({ line, orderNumber, problem: note }: UnusableRow): RowPlan {
  const nothing = { recipient: '', tracking: null, ships: false, isUnpaid: false };
  return { line: { line, orderNumber, outcome: 'skipped', note, ...nothing } };
}

/** The preview and the import both go by this. */
export function planRow(
  row: UsableRow,
  standing: Tracked | undefined,
  planning: Planning,
): RowPlan {
  const { orderNumber } = row;
  const skip = (problem: Phrase): RowPlan => skipRow({ ...row, problem });
  if (!standing) return skip(msg('There is no order {number}', { number: orderNumber }));
  const { order, tracking: old } = standing;
  const obstacle = obstacleToTracking(order);
  if (obstacle) return skip(obstacle);

  const tracking = trackingAfter(row, old, order, planning.carrier);
  const other = planning.shared.get(orderNumber);
  if (other !== undefined && old?.number !== tracking.number) {
    return skip(
      msg('{tracking} is also given to order {other}, which goes to someone else', {
        tracking: tracking.number,
        other,
      }),
    );
  }

  const outcome = isSameTracking(old, tracking) ? 'unchanged' : old ? 'replaced' : 'added';
  const isToShip =
    planning.markShipped === true && IN_SHOP_STATUSES.includes(order.fulfilment_status);
  const hold = isToShip ? obstacleTo(order, 'ship') : null;
  const ships = isToShip && !hold;
  const replaced =
    old &&
    outcome === 'replaced' &&
    msg('Was {carrier} {number}', { carrier: old.carrier, number: old.number });
  const note = inSentences([replaced, hold]) ?? '';
  const isUnpaid = order.paid_at === null;
  const about = { line: row.line, orderNumber, recipient: typedAddressOf(order)?.fullName ?? '' };
  const line = { ...about, tracking, outcome, ships, isUnpaid, note } as const;
  if (outcome === 'unchanged' && !ships) return { line };

  const step = ships && markOfStep('ship', standing);
  const mark = markOf(order.id, order.shipping_address, old, tracking, step);
  return planning.wasSeen(mark)
    ? { line, change: { standing, mark } }
    : skip(describeChanged(order));
}

/** A row that repeats an order's number, and knows no more about it, takes nothing away. */
function trackingAfter(
  { input }: UsableRow,
  old: Tracking | null,
  order: OrderRow,
  carrier?: string,
): Tracking {
  const next = completeTracking(
    { ...input, carrier: input.carrier ?? (carrier || undefined) },
    destinationOf(order),
  );
  const addsNothing = !input.url && [old?.carrier, ''].includes(next.carrier);
  return old?.number === next.number && addsNothing ? old : next;
}
