import type { Tracking } from '@shared/api/sales/tracking';
import { groupBy } from '@shared/lists/group-by';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadShipments, plannedShipment } from './shipment-rows';
import type { ShipmentRow } from './tables';

export const trackingOf = ({ tracking }: Pick<ShipmentRow, 'tracking'>): Tracking | null =>
  tracking ? (JSON.parse(tracking) as Tracking) : null;

/** Gives the function that tells the tracking of an order's first shipment that has one. */
export async function loadTracking(
  db: Reader,
  orders: OrderRow[],
): Promise<(order: OrderRow) => Tracking | null> {
  const travelling = orders.filter((order) => order.shipping_address);
  const shipments = await loadShipments(db, travelling);
  const byOrder = groupBy(shipments, (shipment) => shipment.order_id);
  return (order) => byOrder.get(order.id)?.map(trackingOf).find(Boolean) ?? null;
}

/** A label may be bought before anything is packed, which plans the locked order's shipment. */
export async function storeTracking(
  tx: Transaction,
  order: OrderRow,
  next: Tracking | null,
  at: number,
): Promise<void> {
  const tracking = next && JSON.stringify(next);
  const standing = await loadShipments(tx, [order]);
  const shipment = standing.find((one) => one.tracking) ?? standing[0];
  await (shipment
    ? tx.updateTable('shipments').set({ tracking }).where('id', '=', shipment.id).execute()
    : tx.insertAll('shipments', [{ ...plannedShipment(order, at), tracking }]));
}
