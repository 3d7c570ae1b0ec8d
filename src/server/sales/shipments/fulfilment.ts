import type { FulfilmentStatus, ShipmentStage } from '@shared/api/sales/order-terms';
import type { OrderRow } from '@server/sales/orders/tables';
import type { ShipmentRow } from './tables';

export function stageOf({ ready_at, shipped_at, delivered_at }: ShipmentRow): ShipmentStage {
  if (delivered_at !== null) return 'delivered';
  if (shipped_at !== null) return 'shipped';
  return ready_at === null ? 'open' : 'ready';
}

export const hasLeft = ({ shipped_at, delivered_at }: ShipmentRow): boolean =>
  (shipped_at ?? delivered_at) !== null;

/** Those that have not left: the packed one first, then those with a label. */
export const waitingAmong = (standing: ShipmentRow[]): ShipmentRow[] =>
  standing
    .filter((shipment) => !hasLeft(shipment))
    .sort(
      (a, b) =>
        Number(!a.ready_at) - Number(!b.ready_at) || Number(!a.tracking) - Number(!b.tracking),
    );

export type Fulfilment = Pick<OrderRow, 'fulfilment_status' | 'delivered_at'>;

/**
 * What follows from an order's standing shipments and the units that it has yet to send. The order's
 * row keeps a copy, for lists and filters.
 */
export function fulfilmentOf(
  standing: ShipmentRow[],
  unitsToShip: number,
  isCancelled: boolean,
): Fulfilment {
  const fulfilment_status = statusOf(standing, unitsToShip, isCancelled);
  const lastDelivery = Math.max(...standing.map(({ delivered_at }) => delivered_at ?? 0));
  return {
    fulfilment_status,
    delivered_at: fulfilment_status === 'delivered' ? lastDelivery : null,
  };
}

function statusOf(
  standing: ShipmentRow[],
  unitsToShip: number,
  isCancelled: boolean,
): FulfilmentStatus {
  const stages = new Set(standing.map(stageOf));
  if (!standing.some(hasLeft)) {
    if (stages.has('ready')) return 'ready';
    return isCancelled ? 'cancelled' : 'open';
  }
  if (unitsToShip > 0) return stages.has('ready') ? 'rest_ready' : 'partly_shipped';
  return stages.has('shipped') ? 'shipped' : 'delivered';
}
