import type { Reader, Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { stampColumns, type Stamp } from '@server/platform/requests/author';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { startOfDay } from '@server/store/settings/shop-days';
import { readSetting } from '@server/store/settings/stored-settings';
import { loadStops, orderIdsOf, recordStep } from '../run-rows';
import type { RunRow } from '../tables';
import { sortIn } from './driving-order';

export async function createRun(tx: Transaction, day: string, stamp: Stamp): Promise<RunRow> {
  const last = tx.selectFrom('runs').select('number').orderBy('number', 'desc').limit(1);
  const number = ((await last.executeTakeFirst())?.number ?? 0) + 1;
  const run: RunRow = { id: newId(), number, day, status: 'planned', ...stampColumns(stamp) };
  await tx.insertAll('runs', [run]);
  return run;
}

/** The orders of a run, in driving order. */
export async function loadPlan(db: Reader, run: RunRow): Promise<OrderRow[]> {
  return db
    .selectFrom('run_stops')
    .innerJoin('orders', 'orders.id', 'order_id')
    .selectAll('orders')
    .where('run_id', '=', run.id)
    .orderBy('position')
    .execute();
}

/** Makes these the run's stops, in this order. One that stays keeps its tick. Gives the earlier ones. */
export async function writeStops(
  tx: Transaction,
  run: RunRow,
  orderIds: string[],
): Promise<string[]> {
  // On PostgreSQL each stop's foreign key locks its order, which must not happen in driving order.
  await lockOrders(tx, orderIds);
  const earlier = await loadStops(tx, run);
  const byOrder = new Map(earlier.map((stop) => [stop.order_id, stop]));
  await tx.deleteFrom('run_stops').where('run_id', '=', run.id).execute();
  await tx.insertAll(
    'run_stops',
    orderIds.map((order_id, position) => ({
      run_id: run.id,
      order_id,
      position,
      shipped_step_id: null,
      tick: byOrder.get(order_id)?.tick ?? null,
      tick_version: byOrder.get(order_id)?.tick_version ?? 0,
      outcome: null,
      closed_step_id: null,
      collected: null,
    })),
  );
  return orderIdsOf(earlier);
}

export const idsOf = (orders: OrderRow[]): string[] => orders.map(({ id }) => id);

/** The same, as a step that can be undone. */
export async function storePlan(
  tx: Transaction,
  run: RunRow,
  orders: OrderRow[],
  step: Required<Stamp>,
): Promise<void> {
  const earlier = await writeStops(tx, run, idsOf(orders));
  await recordStep(tx, run, { kind: 'plan', earlier }, step);
}

/** Adds orders to a run, each in its place. */
export async function addToPlan(
  tx: Transaction,
  run: RunRow,
  added: OrderRow[],
  step: Required<Stamp>,
): Promise<void> {
  const present = await loadPlan(tx, run);
  const dayStart = startOfDay(run.day, await readSetting(tx, 'timeZone'));
  await storePlan(tx, run, sortIn(present, added, dayStart), step);
}
