import type { z } from 'zod';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import type { Tracking, TrackingInput } from '@shared/api/sales/tracking';
import { asTyped, completeTracking } from '@shared/orders/complete-tracking';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { describeCollected, describeOrder, lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { hasLeft, waitingAmong } from '@server/sales/shipments/fulfilment';
import { loadShipments, plannedShipment } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { destinationOf, ensureNoOtherHas, trackingOf } from '@server/sales/shipments/tracking';
import { viewOrder } from '@server/sales/views/order-view';
import { logActivity } from '@server/store/activity/activity-log';
import { recordTracking } from './record-tracking';

export const isSameTracking = (one: Tracking | null, other: Tracking | null): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Why the order can take no tracking number, or null if it can. */
export function obstacleToTracking(order: OrderRow): Phrase | null {
  if (order.fulfilment_status === 'cancelled') return describeOrder(order, 'cancelled');
  return order.delivery_kind === 'pickup' ? describeCollected(order) : null;
}

/** A program may send the order's old link back with a new number, which then takes its place in it. */
function withOwnLink(input: TrackingInput, old: Tracking | null, order: OrderRow): Tracking {
  const next = completeTracking(input, destinationOf(order));
  if (!old?.url || input.url !== old.url || next.number === old.number) return next;
  return { ...next, url: old.url.replace(old.number, encodeURIComponent(next.number)) };
}

/**
 * With no id it is the parcel whose tracking the order shows as its own. A label may be bought
 * before anything is packed, so there may be none yet.
 */
function parcelAmong(standing: ShipmentRow[], shipmentId?: string): ShipmentRow | undefined {
  if (!shipmentId) {
    return (
      standing.find((one) => one.tracking) ?? standing.find(hasLeft) ?? waitingAmong(standing)[0]
    );
  }
  const parcel = standing.find(({ id }) => id === shipmentId);
  if (parcel) return parcel;
  throw new Refusal('not_found', msg('The order has no such parcel, or it was called off'));
}

/** A null input removes it. */
export function setTracking(
  shop: Context,
  { id, shipmentId }: { id: string; shipmentId?: string },
  { input, loaded }: OnlyLoaded & { input: TrackingInput | null },
  author: Author,
): Promise<z.input<typeof orderAnswerSchema>> {
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, id);
    const stamp = { author, at: shop.now() };
    const standing = await loadShipments(tx, [order]);
    const parcel = parcelAmong(standing, shipmentId) ?? plannedShipment(order, stamp.at);
    const old = trackingOf(parcel);
    const tracking = input && withOwnLink(input, old, order);
    const obstacle = tracking && obstacleToTracking(order);
    if (obstacle) throw new Refusal('move_not_allowed', obstacle);

    if (!isSameTracking(old, tracking)) {
      const { number } = order;
      const typed = asTyped(old, destinationOf(order));
      ensureAsLoaded(msg('the tracking of order {number}', { number }), typed, { loaded });
      if (tracking)
        ensureNoOtherHas(
          tracking,
          standing.filter((one) => one !== parcel),
        );
      await recordTracking(tx, [{ order, standing, changes: [{ parcel, tracking }] }], stamp);
      const summary = tracking
        ? msg('Set the tracking number of order {number}', { number })
        : msg('Removed the tracking number of order {number}', { number });
      await logActivity(tx, { area: 'orders', summary, orderId: id }, stamp);
    }
    const message = tracking ? msg('Tracking number saved') : msg('Tracking number removed');
    return { message, order: await viewOrder(tx, order) };
  });
}
