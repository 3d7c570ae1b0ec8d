import {
  PACKED_STATUSES,
  TO_SEND_STATUSES,
  type FulfilmentStatus,
  type OrderEventName,
} from '@shared/api/sales/order-terms';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { followGoods, followShipments } from '@server/sales/shipments/follow-shipments';
import { plannedShipment, reaching, updateShipments } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { unitsGained } from './planning/draft';
import type { EditPlan } from './planning/plan-edit';

export const needsRepacking = (order: OrderRow, { draft, after }: EditPlan): boolean =>
  draft.some(unitsGained) || order.delivery_kind !== after.delivery_kind;

/**
 * For a locked order whose goods or kind of delivery have changed. What was packed is to be packed
 * again, and a label stays unless it is for another kind. Gives the order as it then is.
 */
export async function repack(
  tx: Transaction,
  order: OrderRow,
  waiting: ShipmentRow[],
  step: Required<Stamp>,
): Promise<OrderRow> {
  const { method } = plannedShipment(order, step.at);
  const [alike, others] = [
    waiting.filter((one) => one.method === method),
    waiting.filter((one) => one.method !== method),
  ];
  await updateShipments(tx, alike, { ready_at: null, ready_step_id: null });
  await updateShipments(tx, others, reaching('called_off', step));
  if (!PACKED_STATUSES.includes(order.fulfilment_status)) return followGoods(tx, order, step);

  const nameOf = (status: FulfilmentStatus): OrderEventName =>
    TO_SEND_STATUSES.includes(status) ? 'unpack' : 'drop_rest';
  const [unpacked = order] = await followShipments(tx, [order], { nameOf }, step);
  return unpacked;
}
