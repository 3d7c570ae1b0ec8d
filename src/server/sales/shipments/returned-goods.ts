import { sumOf } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { selectLines, selectSales } from '@server/sales/books/order-books';
import { byKind, type Portion } from '@server/sales/books/portions';
import { returnedOf } from '@server/sales/books/standing';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadContents, loadShipments } from './shipment-rows';
import type { ShipmentRow } from './tables';

/** Why these of an order's shipments must stand, or null if the others hold all that has come back. */
export async function obstacleOfReturns(
  db: Reader,
  order: OrderRow,
  ending: ShipmentRow[],
): Promise<Phrase | null> {
  if (!order.is_changed) return null;
  const others = (await loadShipments(db, [order])).filter(
    ({ id }) => !ending.some((one) => one.id === id),
  );
  const sent = await loadContents(db, others);
  const { goods } = byKind(
    await selectLines(db, [order.id]),
    returnedOf(await selectSales(db, [order.id])),
  );
  const isCovered = ({ line_id, quantity }: Portion): boolean =>
    quantity <=
    sumOf(
      sent.filter((line) => line.line_id === line_id),
      'quantity',
    );
  return goods.every(isCovered)
    ? null
    : msg('Goods of order {number} have come back, so their shipment cannot be called off', {
        number: order.number,
      });
}

export async function ensureNoneCameBack(
  db: Reader,
  orders: OrderRow[],
  ending: ShipmentRow[],
): Promise<void> {
  for (const order of orders) {
    const obstacle = await obstacleOfReturns(db, order, ending);
    if (obstacle) throw new Refusal('move_not_allowed', obstacle);
  }
}
