import type { RunStop, Tick } from '@shared/api/delivery/runs';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { toMajor } from '@shared/money/money';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { Refusal } from '@server/platform/errors/refusal';
import { markOf, readSeen } from '@server/platform/requests/as-seen';
import {
  describeHeld,
  describeOnHold,
  describeOrder,
  obstacleTo,
} from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { stageOf } from '@server/sales/shipments/fulfilment';
import { loadGoods, unitsAtHand, type LineGoods } from '@server/sales/shipments/goods';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { obstacleToAdvance } from '@server/sales/shipments/what-leaves';
import type { RunRow, StopRow } from './tables';

/** An order, with all that decides what a run does with it. */
export interface Cargo {
  order: OrderRow;
  goods: LineGoods[];
  /** Those that have left, also if they were called off since. */
  shipments: ShipmentRow[];
}

export async function loadCargo(db: Reader, orders: OrderRow[]): Promise<Cargo[]> {
  const goodsOf = await loadGoods(db, orders);
  const ids = orders.map(({ id }) => id);
  const left = await db
    .selectFrom('shipments')
    .selectAll()
    .where(isAmong(db, 'order_id', ids))
    .where('shipped_at', 'is not', null)
    .orderBy('id')
    .execute();
  const byOrder = groupBy(left, (shipment) => shipment.order_id);
  return orders.map((order) => ({
    order,
    goods: goodsOf(order),
    shipments: byOrder.get(order.id) ?? [],
  }));
}

export const isUnderWay = (shipment: ShipmentRow): boolean =>
  shipment.called_off_at === null && stageOf(shipment) === 'shipped';

/** If the desk has already sent off all that is there, the step that did. The van then takes that. */
export function earlierStepOf({ order, goods, shipments }: Cargo): string | null {
  if (!obstacleToAdvance(order, goods, 'ship_available')) return null;
  return shipments.findLast(isUnderWay)?.shipped_step_id ?? null;
}

/** Why goods that are on the van must come back, or null. */
function reasonToBringBack({ order }: Cargo): Phrase | null {
  if (order.is_disputed) return describeHeld(order);
  if (order.is_on_hold) return describeOnHold(order);
  return order.payment_status === 'refunded' ? describeOrder(order, 'refunded') : null;
}

/** Why the order cannot go with the van, or null if it can. */
export function obstacleToRun(cargo: Cargo): Phrase | null {
  const { order, goods } = cargo;
  if (order.delivery_kind !== 'local') {
    return msg('Order {number} is not for local delivery', { number: order.number });
  }
  const obstacle = earlierStepOf(cargo)
    ? reasonToBringBack(cargo)
    : obstacleToAdvance(order, goods, 'ship_available');
  if (obstacle) return obstacle;
  const mayGo = order.pays_on_delivery || PAID_STATUSES.includes(order.payment_status);
  return mayGo ? null : describeOrder(order, order.payment_status);
}

/** A stop as things stand. Its order may have changed since it was planned, so this is never stored. */
export interface StopStanding extends Cargo, Pick<RunStop, 'status' | 'tick'> {
  stop: StopRow;
  notice: Phrase | null;
  /** The shipments that hold its goods. None until they have left. */
  carried: ShipmentRow[];
  /** In minor units. */
  owed: number;
}

export async function loadStopStandings(
  db: Reader,
  run: RunRow,
  stops: StopRow[],
  orders: OrderRow[],
): Promise<StopStanding[]> {
  const byId = new Map((await loadCargo(db, orders)).map((cargo) => [cargo.order.id, cargo]));
  return stops.flatMap((stop) => {
    const cargo = byId.get(stop.order_id);
    if (!cargo) return [];
    const stepId = run.status === 'planned' ? earlierStepOf(cargo) : stop.shipped_step_id;
    const carried = cargo.shipments.filter((one) => stepId && one.shipped_step_id === stepId);
    const mayPay = !stop.outcome && !obstacleTo(cargo.order, 'pay_at_counter');
    return {
      ...cargo,
      ...statusOf(run, stop, cargo, carried),
      stop,
      carried,
      owed: mayPay ? cargo.order.balance : 0,
      tick: stop.tick === null ? null : (JSON.parse(stop.tick) as Tick),
    };
  });
}

function statusOf(
  run: RunRow,
  { outcome }: StopRow,
  cargo: Cargo,
  carried: ShipmentRow[],
): Pick<StopStanding, 'status' | 'notice'> {
  const { order } = cargo;
  const { number } = order;
  if (outcome) return { status: outcome, notice: null };
  if (run.status === 'planned') {
    const notice = obstacleToRun(cargo);
    return { status: notice ? 'stopped' : 'planned', notice };
  }
  if (carried.some(isUnderWay)) {
    const notice = reasonToBringBack(cargo);
    if (notice) return { status: 'stopped', notice };
    const isPartlyRefunded = cargo.goods.some(({ shipped, kept }) => shipped > kept);
    return {
      status: 'out',
      notice: isPartlyRefunded ? describeOrder(order, 'partly_refunded') : null,
    };
  }
  if (carried.some((one) => one.called_off_at === null)) {
    return { status: 'delivered', notice: describeOrder(order, 'delivered') };
  }
  const notice =
    order.fulfilment_status === 'cancelled'
      ? describeOrder(order, 'cancelled')
      : msg('The delivery of order {number} was called off', { number });
  return { status: 'stopped', notice };
}

/** The driver's word, with no more money than is owed. Without one, all went as it should. */
export function proposalFor({ status, tick, owed, order, carried }: StopStanding): Tick {
  const isHandedOver =
    status === 'delivered' ||
    (carried.some(isUnderWay) && (tick ? tick.outcome === 'delivered' : status === 'out'));
  if (!isHandedOver) return { outcome: 'not_home', collected: null };

  const due = toMajor(owed, order.currency);
  // An order that the desk delivered was not paid to the driver, unless the driver says so.
  const assumed = status === 'out' ? ({ method: 'cash', amount: due } as const) : null;
  const said = tick ? tick.collected : assumed;
  const collected = said && { ...said, amount: Math.min(said.amount, due) };
  return { outcome: 'delivered', collected: collected?.amount ? collected : null };
}

/** All that sending the stop out, or settling it, rests on. */
export function markOfStop(run: RunRow, standing: StopStanding): string {
  const { order, status, owed, goods, tick } = standing;
  const facts = run.status === 'planned' ? [order.shipping_address, goods.map(unitsAtHand)] : tick;
  return markOf(order.id, status, owed, facts);
}

export function ensureStopsSeen(run: RunRow, standings: StopStanding[], seen?: string): void {
  const wasSeen = readSeen(seen);
  const unseen = standings.find((standing) => !wasSeen(markOfStop(run, standing)));
  if (!unseen) return;
  const problem = msg('Order {number} has changed since you saw it', {
    number: unseen.order.number,
  });
  throw new Refusal('edit_conflict', problem);
}
