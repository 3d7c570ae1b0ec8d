import type { NewShipment } from '@shared/api/sales/shipments';
import type { Tracking } from '@shared/api/sales/tracking';
import { sumOf } from '@shared/lists/sums';
import { msg } from '@shared/words/phrase';
import { lockProductsOf } from '@server/catalogue/stock/holding/order-stock';
import { settleShortfalls } from '@server/catalogue/stock/holding/shortages';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { describeCollected, obstacleTo } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { asStep, followShipments } from './follow-shipments';
import { hasLeft, waitingAmong } from './fulfilment';
import { loadGoods } from './goods';
import { loadShipments, plannedShipment, reaching, updateShipments } from './shipment-rows';
import { ensureNoOtherHas, trackingOf } from './tracking';
import { listGoods, obstacleToAdvance, packAll, packChosen } from './what-leaves';

export interface Parcel {
  lines?: NewShipment['lines'];
  tracking: Tracking | null;
}

/** Sends some of a locked order's goods, or hands them over if they are collected. Gives the order as it then is. */
export async function sendParcel(
  tx: Transaction,
  order: OrderRow,
  { lines, tracking }: Parcel,
  stamp: Stamp,
): Promise<OrderRow> {
  const isCollected = order.delivery_kind === 'pickup';
  const name = isCollected ? 'deliver' : 'ship';
  const products = await lockProductsOf(tx, [order]);
  const goods = (await loadGoods(tx, [order]))(order);
  const obstacle = lines ? obstacleTo(order, name) : obstacleToAdvance(order, goods, name);
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);
  if (isCollected && tracking) throw new Refusal('move_not_allowed', describeCollected(order));
  const packed = lines ? packChosen(order, goods, lines) : packAll(goods, name);
  if (packed.length === 0) {
    const { number } = order;
    throw new Refusal(
      'move_not_allowed',
      msg('Order {number} has nothing left to ship', { number }),
    );
  }

  const step = asStep(stamp);
  const standing = await loadShipments(tx, [order]);
  if (tracking) ensureNoOtherHas(tracking, standing.filter(hasLeft));
  const waiting = waitingAmong(standing);
  // A label that was bought early is used, unless this parcel brings its own.
  const planned = tracking
    ? (waiting.find((one) => trackingOf(one)?.number === tracking.number) ??
      waiting.find((one) => !one.tracking))
    : waiting[0];
  const shipment = planned ?? plannedShipment(order, step.at);
  const columns = {
    ...reaching(isCollected ? 'delivered' : 'shipped', step),
    tracking: tracking ? JSON.stringify(tracking) : shipment.tracking,
  };
  await (planned
    ? updateShipments(tx, [planned], columns)
    : tx.insertAll('shipments', [{ ...shipment, ...columns }]));
  await tx.insertAll(
    'shipment_lines',
    packed.map((line) => ({ shipment_id: shipment.id, ...line })),
  );

  const isWhole = sumOf(packed, 'quantity') === sumOf(goods, 'kept');
  const detail = isWhole ? '' : listGoods(goods, packed);
  const [sent = order] = await followShipments(tx, [order], { nameOf: () => name, detail }, step);
  await settleShortfalls(tx, products, step);
  return sent;
}
