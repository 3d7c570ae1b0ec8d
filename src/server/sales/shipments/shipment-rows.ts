import type { DeliveryKind, ShipmentMethod } from '@shared/api/sales/order-terms';
import type { Reader, Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { isAmong } from '@server/platform/db/query/is-among';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import type { ShipmentLineRow, ShipmentRow } from './tables';

const selectStanding = compiledOnce((db, orderIds: string[]) =>
  db
    .selectFrom('shipments')
    .selectAll()
    .where('order_id', 'in', orderIds)
    .where('called_off_at', 'is', null)
    .orderBy('order_id')
    .orderBy('id'),
);

/** The orders' shipments that have not been called off. */
export async function loadShipments(
  db: Reader,
  orders: Pick<OrderRow, 'id'>[],
): Promise<ShipmentRow[]> {
  const ids = orders.map((order) => order.id);
  return ids.length > 0 ? selectStanding(db, ids) : [];
}

/** The same, with those that were called off. */
export function loadAllShipments(
  db: Reader,
  orders: Pick<OrderRow, 'id'>[],
): Promise<ShipmentRow[]> {
  const ids = orders.map((order) => order.id);
  const shipments = db
    .selectFrom('shipments')
    .selectAll()
    .where(isAmong(db, 'order_id', ids));
  return shipments.orderBy('order_id').orderBy('id').execute();
}

export async function loadContents(
  db: Reader,
  shipments: Pick<ShipmentRow, 'id'>[],
): Promise<ShipmentLineRow[]> {
  const ids = shipments.map(({ id }) => id);
  if (ids.length === 0) return [];
  return db
    .selectFrom('shipment_lines')
    .selectAll()
    .where(isAmong(db, 'shipment_id', ids))
    .execute();
}

const METHODS: Record<DeliveryKind, ShipmentMethod> = {
  ship: 'parcel',
  local: 'van',
  pickup: 'pickup',
};

/** A row that has yet to be stored. */
export const plannedShipment = (order: OrderRow, at: number): ShipmentRow => ({
  id: newId(),
  order_id: order.id,
  method: order.channel === 'counter' ? 'counter' : METHODS[order.delivery_kind],
  tracking: null,
  created_at: at,
  ready_at: null,
  ready_step_id: null,
  shipped_at: null,
  shipped_step_id: null,
  delivered_at: null,
  delivered_step_id: null,
  called_off_at: null,
  called_off_step_id: null,
});

/** What can happen to a shipment. Each has a time and a step. */
export const MILESTONES = ['ready', 'shipped', 'delivered', 'called_off'] as const;
export type Milestone = (typeof MILESTONES)[number];

export const reaching = (
  milestone: Milestone,
  { at, stepId }: Required<Stamp>,
): Partial<ShipmentRow> => ({
  [`${milestone}_at`]: at,
  [`${milestone}_step_id`]: stepId,
});

export async function updateShipments(
  tx: Transaction,
  shipments: ShipmentRow[],
  columns: Partial<ShipmentRow>,
): Promise<void> {
  if (shipments.length === 0) return;
  const ids = shipments.map(({ id }) => id);
  await tx
    .updateTable('shipments')
    .set(columns)
    .where(isAmong(tx, 'id', ids))
    .execute();
}
