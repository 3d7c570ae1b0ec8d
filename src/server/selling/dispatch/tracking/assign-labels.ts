import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { TrackingImportOptions } from '@shared/api/sales/tracking';
import { sumOver } from '@shared/lists/sums';
import { newId } from '@server/platform/db/ids/ids';
import { hasLeft, waitingAmong } from '@server/sales/shipments/fulfilment';
import { unitsAtHand } from '@server/sales/shipments/goods';
import { plannedShipment } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { trackingOf } from '@server/sales/shipments/tracking';
import type { Standing } from '@server/selling/desk/standing';

/** An order with its shipments, those that were called off too. */
export type Tracked = Standing & { shipments: ShipmentRow[] };

export const standingOf = ({ shipments }: Tracked): ShipmentRow[] =>
  shipments.filter((one) => one.called_off_at === null);

export const numberOf = (parcel: ShipmentRow): string => trackingOf(parcel)?.number ?? '';

export interface Labels {
  /** The numbers that a file has for the order. */
  valid: Set<string>;
  voided: Set<string>;
}

/** Gives the function that hands out a parcel for each number of a file that the order does not have. */
export function parcelsForNewLabels(
  tracked: Tracked,
  { valid, voided }: Labels,
  { markShipped, keepEarlier, at }: TrackingImportOptions & { at: number },
): () => ShipmentRow {
  const { order, goods } = tracked;
  const standing = standingOf(tracked);
  const left = standing.filter(hasLeft);
  const hasRest = TO_SEND_STATUSES.includes(order.fulfilment_status);
  const canLeave = hasRest && sumOver(goods, unitsAtHand) > 0;

  // Parcels are often marked shipped before their numbers come. A file that ships means what goes now.
  const newCount = valid.size - standing.filter((one) => valid.has(numberOf(one))).length;
  const bare = markShipped && canLeave ? [] : left.filter((one) => !one.tracking).slice(-newCount);
  const free = [...left.filter((one) => voided.has(numberOf(one))), ...bare];

  const last = free.at(-1) ?? left.at(-1);
  if (last && (!hasRest || (free.length > 0 && !canLeave))) {
    return () => free.shift() ?? { ...last, id: newId(), tracking: null, created_at: at };
  }

  const givesWay = (number: string): boolean =>
    !number || voided.has(number) || (!keepEarlier && !valid.has(number));
  free.push(...waitingAmong(standing).filter((one) => givesWay(numberOf(one))));
  return () => free.shift() ?? plannedShipment(order, at);
}
