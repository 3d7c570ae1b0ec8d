import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { lockProductsOf } from '@server/catalogue/stock/holding/order-stock';
import { settleShortfalls } from '@server/catalogue/stock/holding/shortages';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { asStep, followShipments } from './follow-shipments';
import { stageOf, waitingAmong } from './fulfilment';
import { loadGoods } from './goods';
import { loadShipments, plannedShipment, reaching, updateShipments } from './shipment-rows';
import type { ShipmentLineRow, ShipmentRow } from './tables';
import {
  moveOf,
  obstacleToAdvance,
  obstacleToArrival,
  packAll,
  takesTheRest,
  type Advance,
} from './what-leaves';

/** The same as `applyMoves`, for one order. */
export async function applyMove(
  tx: Transaction,
  order: OrderRow,
  advance: Advance,
  stamp: Stamp,
): Promise<OrderRow> {
  const [moved = order] = await applyMoves(tx, [order], advance, stamp);
  return moved;
}

const STAGE_AFTER = { ready: 'ready', ship: 'shipped', deliver: 'delivered' } as const;

/** Moves the goods of locked orders on, in a few statements, and gives the orders as they then are. */
export async function applyMoves(
  tx: Transaction,
  orders: OrderRow[],
  advance: Advance,
  stamp: Stamp,
): Promise<OrderRow[]> {
  const products = await lockProductsOf(tx, orders);
  const goodsOf = await loadGoods(tx, orders);
  const standing = groupBy(await loadShipments(tx, orders), (shipment) => shipment.order_id);
  const step = asStep(stamp);
  const name = moveOf(advance);
  const reached = reaching(STAGE_AFTER[name], step);

  const added: ShipmentRow[] = [];
  const moving: ShipmentRow[] = [];
  const lines: ShipmentLineRow[] = [];
  const unitsLeft = new Map<string, number>();
  for (const order of orders) {
    const own = standing.get(order.id) ?? [];
    const obstacle =
      obstacleToAdvance(order, goodsOf(order), advance) ??
      (name === 'deliver' ? obstacleToArrival(order, own) : null);
    if (obstacle) throw new Refusal('move_not_allowed', obstacle);
    if (name === 'deliver') moving.push(...own.filter((one) => stageOf(one) === 'shipped'));
    if (!takesTheRest(order, advance)) continue;

    // Every label that was bought goes now. The first parcel is taken to hold the goods.
    const [waiting, ...further] = waitingAmong(own);
    const first = waiting ?? { ...plannedShipment(order, step.at), ...reached };
    (waiting ? moving : added).push(first);
    if (name === 'ready') continue;
    moving.push(...further.filter(({ tracking }) => tracking));
    const packed = packAll(goodsOf(order), advance);
    lines.push(...packed.map((line) => ({ shipment_id: first.id, ...line })));
    unitsLeft.set(order.id, sumOf(goodsOf(order), 'toShip') - sumOf(packed, 'quantity'));
  }
  await tx.insertAll('shipments', added);
  await updateShipments(tx, moving, reached);
  await tx.insertAll('shipment_lines', lines);

  const moved = await followShipments(tx, orders, { nameOf: () => name, unitsLeft }, step);
  if (name !== 'ready') await settleShortfalls(tx, products, step);
  return moved;
}

/** Records that shipments of locked orders have arrived, whatever else those have to send or under way. */
export async function deliverShipments(
  tx: Transaction,
  orders: OrderRow[],
  shipments: ShipmentRow[],
  stamp: Stamp,
): Promise<OrderRow[]> {
  const step = asStep(stamp);
  await updateShipments(tx, shipments, reaching('delivered', step));
  return followShipments(tx, orders, { nameOf: () => 'deliver' }, step);
}
