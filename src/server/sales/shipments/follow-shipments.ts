import {
  IN_SHOP_STATUSES,
  TO_SEND_STATUSES,
  type FulfilmentStatus,
  type OrderEventName,
} from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import type { Words } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import type { Stamp } from '@server/platform/requests/author';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { fulfilmentOf, hasLeft, type Fulfilment } from './fulfilment';
import { loadGoods } from './goods';
import { loadShipments } from './shipment-rows';

export const asStep = (stamp: Stamp): Required<Stamp> => ({
  ...stamp,
  stepId: stamp.stepId ?? newId(),
});

interface Cause {
  /** The entry for the timeline of an order that has come to this status. */
  nameOf: (status: FulfilmentStatus) => OrderEventName;
  detail?: Words;
  isCancelled?: boolean;
  /** What each order has yet to send, by its id, where the move knows that already. */
  unitsLeft?: Map<string, number>;
}

/** Gives the function that tells what follows from one of the orders' shipments as they now are. */
async function loadFulfilment(
  tx: Transaction,
  orders: OrderRow[],
  { isCancelled = false, unitsLeft }: Pick<Cause, 'isCancelled' | 'unitsLeft'> = {},
): Promise<(order: OrderRow) => Fulfilment> {
  const standing = await loadShipments(tx, orders);
  const byOrder = groupBy(standing, (shipment) => shipment.order_id);
  const goodsOf = await loadGoods(
    tx,
    orders.filter(({ id }) => !unitsLeft?.has(id) && byOrder.get(id)?.some(hasLeft)),
  );
  return (order) => {
    const units = unitsLeft?.get(order.id) ?? sumOf(goodsOf(order), 'toShip');
    return fulfilmentOf(byOrder.get(order.id) ?? [], units, isCancelled);
  };
}

/** Records a move that has changed the shipments of locked orders, and gives them as they now are. */
export async function followShipments(
  tx: Transaction,
  orders: OrderRow[],
  { nameOf, detail, ...facts }: Cause,
  step: Required<Stamp>,
): Promise<OrderRow[]> {
  const fulfilment = await loadFulfilment(tx, orders, facts);
  const moved: OrderRow[] = [];
  const outcomeOf = (order: OrderRow): Fulfilment & Pick<OrderRow, 'is_on_hold'> => {
    const outcome = fulfilment(order);
    const hasGoodsToSend = TO_SEND_STATUSES.includes(outcome.fulfilment_status);
    return { ...outcome, is_on_hold: toFlag(hasGoodsToSend && order.hold_reason !== null) };
  };
  for (const alike of groupBy(orders, (order) => JSON.stringify(outcomeOf(order))).values()) {
    const outcome = outcomeOf(alike[0]);
    const status = outcome.fulfilment_status;
    // An order that staff bring back is no abandoned checkout.
    const newWait = status === 'open' && ({ waits_since: step.at, pays_online: 0 } as const);
    const columns = { ...outcome, is_cancelling: 0, slip_units: null, ...newWait } as const;
    const change = { name: nameOf(status), columns, status: 'fulfilment_status', detail } as const;
    const changed = await changeOrders(tx, alike, change, step);
    moved.push(...alike.map((order) => ({ ...order, ...changed })));
  }
  return moved;
}

/**
 * For a locked order whose goods were taken back, or whose refund failed. If a part of it has left,
 * that can leave it with nothing more to send, or with something again.
 */
export async function followGoods(
  tx: Transaction,
  order: OrderRow,
  stamp: Stamp,
): Promise<OrderRow> {
  const before = order.fulfilment_status;
  if (IN_SHOP_STATUSES.includes(before) || before === 'cancelled') return order;
  if ((await loadFulfilment(tx, [order]))(order).fulfilment_status === before) return order;
  const nameOf: Cause['nameOf'] = (status) =>
    TO_SEND_STATUSES.includes(status) ? 'resume_rest' : 'drop_rest';
  const [followed = order] = await followShipments(tx, [order], { nameOf }, asStep(stamp));
  return followed;
}
