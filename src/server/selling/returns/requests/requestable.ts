import { LIMITS } from '@shared/api/rules/limits';
import { isStanding } from '@shared/api/sales/return-terms';
import type { Requestable, ReturnRequest } from '@shared/api/sales/returns';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { isWalkIn, unitsOut } from '@shared/orders/returnable';
import { addDays, isoDay } from '@shared/time/dates';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { obstacleTo } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { hasLeft } from '@server/sales/shipments/fulfilment';
import { loadContents, loadShipments } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { viewOrder } from '@server/sales/views/order-view';
import { readSettings } from '@server/store/settings/stored-settings';

/** Why the customer can ask for no return on the order, whatever its goods, or null if they can. */
export function obstacleToAsking(order: OrderRow, requests: ReturnRequest[]): Phrase | null {
  const { number } = order;
  if (isWalkIn(order))
    return msg('Order {number} was bought in the shop. Please bring the goods there.', { number });
  if (requests.some(isStanding))
    return msg('A return of order {number} has already been requested', { number });
  if (requests.length >= LIMITS.returnRequests)
    return msg('Order {number} has had too many return requests. Please contact the shop.', {
      number,
    });
  return obstacleTo(order, 'return');
}

/** The units that can still come back, of shipments within the window. It runs from arrival, or else from dispatch. */
export async function findRequestable(
  db: Reader,
  order: OrderRow,
  now: number,
): Promise<Requestable[]> {
  const { returnDays, timeZone } = await readSettings(db);
  if (returnDays === null) return [];
  const lastDayOf = ({ delivered_at, shipped_at }: ShipmentRow): string =>
    addDays(isoDay(delivered_at ?? shipped_at ?? 0, timeZone), returnDays);
  const recent = (await loadShipments(db, [order])).filter(
    (one) => hasLeft(one) && lastDayOf(one) >= isoDay(now, timeZone),
  );
  if (recent.length === 0) return [];

  const contents = groupBy(await loadContents(db, recent), ({ line_id }) => line_id);
  return (await viewOrder(db, order)).orderItems.flatMap((item) => {
    const own = contents.get(item.lineId) ?? [];
    const quantity = Math.min(sumOf(own, 'quantity'), unitsOut(item));
    // With several parcels, all the units can be asked for until the first one's window ends.
    const [until] = recent
      .filter(({ id }) => own.some(({ shipment_id }) => shipment_id === id))
      .map(lastDayOf)
      .sort();
    return quantity > 0 && until ? { lineId: item.lineId, quantity, until } : [];
  });
}
