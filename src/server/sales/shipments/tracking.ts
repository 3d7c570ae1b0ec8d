import type { Tracking } from '@shared/api/sales/tracking';
import { msg } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { updateEach } from '@server/platform/db/query/update-each';
import { Refusal } from '@server/platform/errors/refusal';
import { addressOf } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';
import type { ShipmentRow } from './tables';

export const trackingOf = ({ tracking }: Pick<ShipmentRow, 'tracking'>): Tracking | null =>
  tracking ? (JSON.parse(tracking) as Tracking) : null;

/** The code of the country that an order's parcels go to, which decides some carriers' links. */
export const destinationOf = (order: Pick<OrderRow, 'shipping_address'>): string | null =>
  addressOf(order)?.countryCode ?? null;

/** Stores parcels of locked orders. Of one that `known` holds, only the tracking is changed. */
export async function storeTracking(
  tx: Transaction,
  parcels: ShipmentRow[],
  known: ShipmentRow[],
): Promise<void> {
  const ids = new Set(known.map(({ id }) => id));
  await tx.insertAll(
    'shipments',
    parcels.filter(({ id }) => !ids.has(id)),
  );
  const changed = parcels.filter(({ id }) => ids.has(id));
  await updateEach(tx, 'shipments', 'tracking', changed);
}

export const withTracking = (parcel: ShipmentRow, tracking: Tracking | null): ShipmentRow => ({
  ...parcel,
  tracking: tracking && JSON.stringify(tracking),
});

export function ensureNoOtherHas({ number }: Tracking, others: ShipmentRow[]): void {
  if (!others.some((other) => trackingOf(other)?.number === number)) return;
  const problem = msg('Another parcel of this order has the number {number}', { number });
  throw new Refusal('move_not_allowed', problem);
}
