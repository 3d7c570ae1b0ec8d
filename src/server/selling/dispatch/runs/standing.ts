import type { RunStop, Tick } from '@shared/api/delivery/runs';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { markOf, readSeen } from '@server/platform/requests/as-seen';
import { selectSales } from '@server/sales/books/order-books';
import {
  describeHeld,
  describeOnHold,
  describeOrder,
  obstacleTo,
  owesOnAccount,
} from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { stageOf } from '@server/sales/shipments/fulfilment';
import { loadGoods, unitsAtHand, type LineGoods } from '@server/sales/shipments/goods';
import { loadAllShipments } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import {
  dueOnDelivery,
  isPaidByDelivery,
  obstacleToAdvance,
} from '@server/sales/shipments/what-leaves';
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
  const left = (await loadAllShipments(db, orders)).filter(({ shipped_at }) => shipped_at !== null);
  const byOrder = groupBy(left, (shipment) => shipment.order_id);
  return orders.map((order) => ({
    order,
    goods: goodsOf(order),
    shipments: byOrder.get(order.id) ?? [],
  }));
}

export const isUnderWay = (shipment: ShipmentRow): boolean =>
  shipment.called_off_at === null && stageOf(shipment) === 'shipped';

/** Whether it has goods in the shop that can leave now. */
export const hasGoodsToLoad = ({ order, goods }: Cargo): boolean =>
  !obstacleToAdvance(order, goods, 'ship_available');

/** Those that left with the van, or that the desk had marked out for delivery and were still so then. */
function carriedFrom(departure: string | null, { shipments }: Cargo): ShipmentRow[] {
  if (departure === null) return [];
  return shipments.filter(({ shipped_step_id: start, delivered_step_id, called_off_step_id }) => {
    const end = delivered_step_id ?? called_off_step_id;
    return start === departure || ((start ?? '') < departure && (end === null || end > departure));
  });
}

/** Why goods that are on the van must come back, or null. */
function reasonToBringBack({ order, goods }: Cargo): Phrase | null {
  if (order.is_disputed) return describeHeld(order);
  if (order.is_on_hold) return describeOnHold(order);
  const isRefunded = order.payment_status === 'refunded' || sumOf(goods, 'kept') === 0;
  return isRefunded ? describeOrder(order, 'refunded') : null;
}

/** Why the order cannot go with the van, or null if it can. */
export function obstacleToRun(cargo: Cargo): Phrase | null {
  const { order, goods } = cargo;
  if (order.delivery_kind !== 'local') {
    return msg('Order {number} is not for local delivery', { number: order.number });
  }
  const obstacle = cargo.shipments.some(isUnderWay)
    ? reasonToBringBack(cargo)
    : obstacleToAdvance(order, goods, 'ship_available');
  if (obstacle) return obstacle;
  const mayGo =
    order.pays_on_delivery || owesOnAccount(order) || PAID_STATUSES.includes(order.payment_status);
  return mayGo ? null : describeOrder(order, order.payment_status);
}

/** A stop as things stand. Its order may have changed since it was planned, so this is never stored. */
export interface StopStanding extends Cargo, Pick<RunStop, 'status' | 'tick' | 'unitsToFollow'> {
  stop: StopRow;
  notice: Phrase | null;
  /** The shipments that hold its goods. None until they have left. */
  carried: ShipmentRow[];
  /** In minor units. */
  owed: number;
  /** Of that, what is to be paid for this delivery. */
  due: number;
}

export async function loadStopStandings(
  db: Reader,
  run: RunRow,
  stops: StopRow[],
  orders: OrderRow[],
): Promise<StopStanding[]> {
  const byId = new Map((await loadCargo(db, orders)).map((cargo) => [cargo.order.id, cargo]));
  const payingIds = orders.filter(isPaidByDelivery).map(({ id }) => id);
  const sales = payingIds.length > 0 ? await selectSales(db, payingIds) : [];
  const salesOf = groupBy(sales, (entry) => entry.order_id);
  const isPlanned = run.status === 'planned';
  const following = isPlanned ? 'missing' : 'toShip';
  return stops.flatMap((stop) => {
    const cargo = byId.get(stop.order_id);
    if (!cargo) return [];
    const { order, goods, shipments } = cargo;
    const carried = isPlanned
      ? shipments.filter(isUnderWay)
      : carriedFrom(stop.shipped_step_id, cargo);
    const mayPay = !stop.outcome && !obstacleTo(order, 'pay_at_counter');
    return {
      ...cargo,
      ...statusOf(run, stop, cargo, carried),
      stop,
      carried,
      unitsToFollow: stop.outcome ? 0 : sumOf(goods, following),
      owed: mayPay ? order.balance : 0,
      due: mayPay ? dueOnDelivery(order, salesOf.get(order.id) ?? [], goods, following) : 0,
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
    const obstacle = obstacleToRun(cargo);
    if (obstacle) return { status: 'stopped', notice: obstacle };
    const notice = msg(
      'Goods of order {number} are already marked out for delivery, and go with this run',
      { number },
    );
    return { status: 'planned', notice: carried.length > 0 ? notice : null };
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
export function proposalFor({ status, tick, owed, due, order, carried }: StopStanding): Tick {
  const isHandedOver =
    status === 'delivered' ||
    (carried.some(isUnderWay) && (tick ? tick.outcome === 'delivered' : status === 'out'));
  if (!isHandedOver) return { outcome: 'not_home', collected: null };

  const major = (amount: number): number => toMajor(amount, order.currency);
  // An order that the desk delivered was not paid to the driver, unless the driver says so.
  const assumed = status === 'out' ? ({ method: 'cash', amount: major(due) } as const) : null;
  const said = tick ? tick.collected : assumed;
  const collected = said && { ...said, amount: Math.min(said.amount, major(owed)) };
  return { outcome: 'delivered', collected: collected?.amount ? collected : null };
}

/** All that sending the stop out, or settling it, rests on. */
export function markOfStop(run: RunRow, standing: StopStanding): string {
  const { order, status, owed, due, goods, tick } = standing;
  const load = goods.map((line) => [line.line_id, unitsAtHand(line)]);
  const facts = run.status === 'planned' ? [order.shipping_address, load] : tick;
  return markOf(order.id, status, owed, due, facts);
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
