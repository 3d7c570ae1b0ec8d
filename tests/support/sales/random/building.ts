import { expect } from 'vitest';
import { sumOf, sumOver } from '@shared/lists/sums';
import { lookUpOrders } from '@server/sales/views/find-orders';
import { stockroomOf } from '../../catalogue/stockroom';

/**
 * A model of the building that knows nothing of the stock's ledger: goods come in when they are
 * received or returned fit for sale, and go out in parcels. Refunds of a product on backorder must restock.
 */
export function modelBuilding({ admin, db }, products) {
  const room = stockroomOf(admin);
  const counted = products.filter(({ isCounted }) => isCounted);
  const cameIn = new Map<string, number>(counted.map((one) => [one._id, one.countInStock]));

  const takeBack = ({ _id }, quantity: number) => cameIn.set(_id, cameIn.get(_id) + quantity);

  async function receive(product, quantity: number) {
    await room.receive(product, quantity);
    takeBack(product, quantity);
  }

  async function expectUnitsToAddUp(orderIds: string[]) {
    const orders = await lookUpOrders(db, orderIds);
    const kept = db.selectFrom('refunds').select('id').where('restocks', '=', 0);
    const notRestocked = new Set((await kept.execute()).map(({ id }) => id));
    const lines = orders.flatMap((order) =>
      order.orderItems.map((item, position) => unitsOf(order, item, position, notRestocked)),
    );
    for (const product of counted) {
      const own = lines.filter(({ item }) => item._id === product._id);
      const inBuilding = cameIn.get(product._id) - sumOf(own, 'gone');
      expect(inBuilding, 'no unit leaves twice').toBeGreaterThanOrEqual(0);
      expect((await room.levelOf(product)).onHand, 'no unit is lost').toBe(inBuilding);
      expectOldestServedFirst(own);
    }
  }
  return { receive, takeBack, expectUnitsToAddUp };
}

function unitsOf(order, item, position: number, notRestocked: Set<string>) {
  const refunded = (refunds) =>
    sumOf(
      refunds.flatMap(({ lines }) => lines).filter((line) => line.position === position),
      'quantity',
    );
  const completed = order.refunds.filter(({ status }) => status === 'completed');
  const parcels = order.shipments.filter(({ status }) => status !== 'called_off');
  const sent = sumOver(parcels, ({ lines }) =>
    sumOf(
      lines.filter(({ lineId }) => lineId === item.lineId),
      'quantity',
    ),
  );
  const sold = order.cancellation ? 0 : item.quantity - item.cancelledQuantity;
  expect(sent, 'no more leaves than was sold').toBeLessThanOrEqual(sold);
  expect(item.quantityToShip, 'the rest is still to ship').toBe(
    Math.max(sold - item.refundedQuantity - sent, 0),
  );

  const withCustomer = Math.max(Math.min(sent, sold - refunded(completed)), 0);
  const writtenOff = refunded(completed.filter(({ _id }) => notRestocked.has(_id)));
  return { order, item, gone: withCustomer + writtenOff };
}

/** What is packed stays in its parcel. */
function expectOldestServedFirst(lines) {
  const unpacked = lines
    .filter(({ order }) => ['open', 'partly_shipped'].includes(order.fulfilmentStatus))
    .sort((a, b) => a.order.number - b.order.number);
  const firstShort = unpacked.find(({ item }) => item.missingQuantity > 0)?.order.number;
  for (const { item } of unpacked.filter(({ order }) => order.number > firstShort)) {
    expect(item.missingQuantity, 'the oldest order is served first').toBe(item.quantityToShip);
  }
}
