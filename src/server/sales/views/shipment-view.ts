import type { Shipment } from '@shared/api/sales/shipments';
import { groupBy } from '@shared/lists/group-by';
import { toMomentOrNull } from '@shared/time/dates';
import type { Reader } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { stageOf } from '@server/sales/shipments/fulfilment';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { trackingOf } from '@server/sales/shipments/tracking';

const selectShipments = compiledOnce((db, orderIds: string[]) =>
  db
    .selectFrom('shipments')
    .leftJoin('shipment_lines', 'shipment_id', 'shipments.id')
    .selectAll('shipments')
    .select(['line_id', 'quantity'])
    .where('order_id', 'in', orderIds)
    .orderBy('order_id')
    .orderBy('shipments.id'),
);

/** By order id. A planned shipment with no label is nothing to show. */
export async function viewShipments(
  db: Reader,
  orderIds: string[],
): Promise<Map<string, Shipment[]>> {
  const rows = (await selectShipments(db, orderIds)).filter(
    (row) => row.tracking ?? stageOf(row) !== 'open',
  );
  const byOrder = [...groupBy(rows, (row) => row.order_id)];
  return new Map(
    byOrder.map(([orderId, own]) => [
      orderId,
      [...groupBy(own, ({ id }) => id).values()].map(toShipment),
    ]),
  );
}

type Joined = ShipmentRow & { line_id: string | null; quantity: number | null };

function toShipment(rows: [Joined, ...Joined[]]): Shipment {
  const [row] = rows;
  return {
    _id: row.id,
    method: row.method,
    status: row.called_off_at === null ? stageOf(row) : 'called_off',
    lines: rows.flatMap(({ line_id: lineId, quantity }) =>
      lineId && quantity ? { lineId, quantity } : [],
    ),
    tracking: trackingOf(row),
    readyAt: toMomentOrNull(row.ready_at),
    shippedAt: toMomentOrNull(row.shipped_at),
    deliveredAt: toMomentOrNull(row.delivered_at),
    calledOffAt: toMomentOrNull(row.called_off_at),
  };
}
