import type { FulfilmentStatus, OrderEventName } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import { lockProductsOf } from '@server/catalogue/stock/holding/order-stock';
import { settleShortfalls } from '@server/catalogue/stock/holding/shortages';
import type { Transaction } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { describeOrder, ensureMoveAllowed, obstacleTo } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { asStep, followShipments } from './follow-shipments';
import { hasLeft, stageOf } from './fulfilment';
import { loadGoods, type LineGoods } from './goods';
import { ensureNoneCameBack } from './returned-goods';
import {
  loadContents,
  loadShipments,
  MILESTONES,
  reaching,
  updateShipments,
} from './shipment-rows';
import type { ShipmentRow } from './tables';

/** Cancels the fulfilment of locked orders. Their books and stock are the caller's to see to. */
export async function cancelShipments(
  tx: Transaction,
  orders: OrderRow[],
  name: 'cancel' | 'expire',
  stamp: Stamp,
  reason?: string,
): Promise<OrderRow[]> {
  for (const order of orders) ensureMoveAllowed(order, name);
  const step = asStep(stamp);
  const underWay = (await loadShipments(tx, orders)).filter((one) => stageOf(one) !== 'open');
  await ensureNoneCameBack(tx, orders, underWay);
  await updateShipments(tx, underWay, reaching('called_off', step));
  return followShipments(
    tx,
    orders,
    { nameOf: () => name, detail: reason, isCancelled: true },
    step,
  );
}

/** For a locked order whose books no longer sell what had yet to leave. */
export async function endShipping(
  tx: Transaction,
  order: OrderRow,
  step: Required<Stamp>,
  reason?: string,
): Promise<OrderRow> {
  const packed = (await loadShipments(tx, [order])).filter((one) => stageOf(one) === 'ready');
  await updateShipments(tx, packed, reaching('called_off', step));
  const cause = { nameOf: () => 'cancel_rest' as const, detail: reason };
  const [ended = order] = await followShipments(tx, [order], cause, step);
  return ended;
}

/** Why the order's shipments cannot be called off, or null if they can. */
export function obstacleToCallOff(order: OrderRow, goods: LineGoods[]): Phrase | null {
  const obstacle = obstacleTo(order, 'call_off');
  const isRefunded = order.payment_status === 'refunded';
  const hasGoods = sumOf(goods, 'kept') > 0;
  // It must be left with goods and money, to pack, or with neither, to be cancelled.
  if (obstacle || isRefunded !== hasGoods) return obstacle;
  return isRefunded
    ? describeOrder(order, 'refunded')
    : msg(
        'The goods of order {number} are refunded. Call off its shipment once all its money has gone back.',
        { number: order.number },
      );
}

/** Calls off chosen shipments that have left locked orders. What is still sold of their goods is to pack again. */
export async function callOffShipments(
  tx: Transaction,
  orders: OrderRow[],
  isChosen: (shipment: ShipmentRow) => boolean,
  stamp: Stamp,
  reason?: Words,
): Promise<OrderRow[]> {
  // The goods that come back are shared among the waiting orders anew.
  await lockProductsOf(tx, orders);
  const standing = await loadShipments(tx, orders);
  const contents = await loadContents(tx, standing);
  const isFilled = new Set(contents.map(({ shipment_id }) => shipment_id));
  const chosen = standing.filter((one) => hasLeft(one) && isChosen(one));
  const chosenIds = new Set(chosen.map(({ id }) => id));
  const goodsOf = await loadGoods(tx, orders);
  for (const order of orders) {
    const obstacle = obstacleToCallOff(order, goodsOf(order));
    if (obstacle) throw new Refusal('move_not_allowed', obstacle);
  }
  await ensureNoneCameBack(tx, orders, chosen);

  // A parcel whose contents nobody recorded holds some of the goods of the one that it left with.
  const batchOf = (one: ShipmentRow): string => `${one.order_id} ${one.shipped_step_id}`;
  const emptied = new Set(chosen.filter(({ id }) => isFilled.has(id)).map(batchOf));
  // What was ready is no longer all that has to go.
  const ended = standing.filter((one) =>
    hasLeft(one)
      ? chosenIds.has(one.id) || (!isFilled.has(one.id) && emptied.has(batchOf(one)))
      : stageOf(one) === 'ready',
  );
  const step = asStep(stamp);
  await updateShipments(tx, ended, reaching('called_off', step));
  const nameOf = (): OrderEventName => 'call_off';
  const refunded = orders.filter(({ payment_status }) => payment_status === 'refunded');
  const others = orders.filter((order) => !refunded.includes(order));
  return [
    ...(await followShipments(tx, others, { nameOf, detail: reason }, step)),
    ...(await followShipments(tx, refunded, { nameOf, isCancelled: true }, step)),
  ];
}

/** Takes back all that a step did to the shipments of locked orders. It must be their last step. */
export async function undoShipments(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
  stamp: Stamp,
): Promise<void> {
  const products = await lockProductsOf(tx, orders);
  const isOwn = isAmong(
    tx,
    'order_id',
    orders.map(({ id }) => id),
  );
  for (const milestone of MILESTONES) {
    await tx
      .updateTable('shipments')
      .set({ [`${milestone}_at`]: null, [`${milestone}_step_id`]: null })
      .where(isOwn)
      .where(`${milestone}_step_id`, '=', stepId)
      .execute();
  }
  const inShop = tx
    .selectFrom('shipments')
    .select('id')
    .where(isOwn)
    .where('shipped_at', 'is', null)
    .where('delivered_at', 'is', null);
  await tx.deleteFrom('shipment_lines').where('shipment_id', 'in', inShop).execute();

  const nameOf = (status: FulfilmentStatus): OrderEventName =>
    status === 'cancelled' ? 'cancel' : `undo_to_${status}`;
  await followShipments(tx, orders, { nameOf }, asStep(stamp));
  await settleShortfalls(tx, products, stamp);
}
