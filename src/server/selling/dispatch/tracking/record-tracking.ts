import type { Tracking } from '@shared/api/sales/tracking';
import { msg, type Words } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { waitingAmong } from '@server/sales/shipments/fulfilment';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { storeTracking, trackingOf, withTracking } from '@server/sales/shipments/tracking';
import { renewSearchTexts } from '@server/sales/views/search-text';

export interface ParcelChange {
  /** As it is before the change. It may be one that has yet to be stored. */
  parcel: ShipmentRow;
  tracking: Tracking | null;
}

export interface TrackingChanges {
  order: OrderRow;
  /** Its stored parcels. */
  standing: ShipmentRow[];
  changes: ParcelChange[];
}

const inWords = ({ carrier, number }: Tracking): string => `${carrier} ${number}`.trim();

function describeChange({ parcel, tracking }: ParcelChange): Words {
  const old = trackingOf(parcel);
  const now = tracking ? inWords(tracking) : msg('Removed|a tracking number');
  return old ? msg('{now} (was {before})', { now, before: inWords(old) }) : now;
}

/** The packed parcel holds the goods, so if it loses its label it takes the next one that waits. */
function changedParcels({ standing, changes }: TrackingChanges): ShipmentRow[] {
  const changed = changes.map(({ parcel, tracking }) => withTracking(parcel, tracking));
  const others = standing.filter(({ id }) => !changed.some((one) => one.id === id));
  const [packed, next] = waitingAmong([...changed, ...others]);
  if (!packed || packed.tracking || !next?.tracking) return changed;
  return [
    ...changed.filter((one) => one !== packed && one !== next),
    withTracking(packed, trackingOf(next)),
    withTracking(next, null),
  ];
}

/** Changes the parcels of locked orders in a few statements, and gives the orders as they then are. */
export async function recordTracking(
  tx: Transaction,
  all: TrackingChanges[],
  stamp: Stamp,
): Promise<OrderRow[]> {
  if (all.length === 0) return [];
  const orders = all.map(({ order }) => order);
  const parcels = all.flatMap(changedParcels);
  await storeTracking(
    tx,
    parcels,
    all.flatMap(({ standing }) => standing),
  );
  await renewSearchTexts(tx, orders);

  const details = new Map(
    all.map(({ order, changes }) => [
      order.id,
      changes.map(describeChange).reduce((first, next) => msg('{first}, {next}', { first, next })),
    ]),
  );
  const detail = ({ id }: OrderRow): Words => details.get(id) ?? '';
  const changed = await changeOrders(
    tx,
    orders,
    { name: 'set_tracking', columns: {}, detail },
    stamp,
  );
  return orders.map((order) => ({ ...order, ...changed }));
}
