import type { Tracking } from '@shared/api/sales/tracking';
import type { Transaction } from '@server/platform/db/database';
import { updateEach } from '@server/platform/db/query/update-each';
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
