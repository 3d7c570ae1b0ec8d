import type { RunSettlement, Tick } from '@shared/api/delivery/runs';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author, Stamp } from '@server/platform/requests/author';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { payAtCounter } from '@server/sales/payments/counter-payment';
import { deliverShipments } from '@server/sales/shipments/apply-move';
import { obstacleOfReturns } from '@server/sales/shipments/returned-goods';
import { callOffShipments, obstacleToCallOff } from '@server/sales/shipments/take-back';
import {
  changeRuns,
  findRunIn,
  loadStops,
  orderIdsOf,
  recordStep,
  reportStep,
  setStatus,
  updateStops,
  type RunOutcome,
  type Skipped,
} from './run-rows';
import {
  ensureStopsSeen,
  isUnderWay,
  loadStopStandings,
  proposalFor,
  type StopStanding,
} from './standing';
import type { RunRow } from './tables';

type Decided = StopStanding & Tick;

/**
 * The one place where a run's day reaches the orders and the books. A run is settled once, so no
 * money is booked twice, whoever else has told of it.
 */
export function settleRun(
  shop: Context,
  runId: string,
  { device, ...settlement }: RunSettlement & { device: string },
  author: Author,
): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const run = await findRunIn(tx, runId, 'out');
    const open = (await loadStops(tx, run)).filter(({ outcome }) => !outcome);
    const orders = await lockOrders(tx, orderIdsOf(open));
    const standings = await loadStopStandings(tx, run, open, orders);
    ensureStopsSeen(run, standings, settlement.seen);
    const decided = decide(run, standings, settlement.stops);
    const delivered = decided.filter(({ outcome }) => outcome === 'delivered');
    const missed = decided.filter(({ outcome }) => outcome === 'not_home');

    for (const stop of delivered) await bookMoney(tx, stop, device, step);
    await handOver(tx, delivered, step);
    const skipped = await bringBack(tx, missed, step);
    const close = (stops: Decided[], outcome: Tick['outcome']): Promise<void> =>
      updateStops(tx, runId, orderIdsIn(stops), { outcome, closed_step_id: step.stepId });
    await close(delivered, 'delivered');
    await close(missed, 'not_home');
    await tx.deleteFrom('run_phones').where('run_id', '=', runId).execute();
    await setStatus(tx, run, 'settled');
    await recordStep(tx, run, { kind: 'settle' }, step);

    const message = msg(
      'Settled run {run}: {delivered, number} delivered, {missed, number} brought back',
      { run: run.number, delivered: delivered.length, missed: missed.length },
    );
    const done = orderIdsIn(decided).filter((id) => !skipped.some((one) => one.id === id));
    return reportStep(tx, run, { message, done, skipped }, step);
  });
}

const orderIdsIn = (stops: Decided[]): string[] => stops.map(({ order }) => order.id);

function decide(run: RunRow, standings: StopStanding[], given: RunSettlement['stops']): Decided[] {
  const stray = given.find(({ orderId }) => !standings.some(({ order }) => order.id === orderId));
  if (stray) {
    const problem = msg('Run {run} has no stop to settle for the order {orderId}', {
      run: run.number,
      orderId: stray.orderId,
    });
    throw new Refusal('invalid_input', problem);
  }
  return standings.map((standing) => {
    const { order, status, notice, carried } = standing;
    const tick = given.findLast(({ orderId }) => orderId === order.id) ?? proposalFor(standing);
    // What the desk has done to the goods meanwhile stands.
    const isOverruling = (tick.outcome === 'delivered') !== (status === 'delivered');
    if (notice && isOverruling && !carried.some(isUnderWay)) {
      throw new Refusal('move_not_allowed', notice);
    }
    return { ...standing, ...tick };
  });
}

async function bookMoney(
  tx: Transaction,
  { order, stop, collected }: Decided,
  device: string,
  step: Required<Stamp>,
): Promise<void> {
  if (!collected?.amount) return;
  await payAtCounter(tx, order, { ...collected, device }, step);
  await updateStops(tx, stop.run_id, [order.id], { collected: JSON.stringify(collected) });
}

/** Only what was on the van. The rest of an order may have been packed meanwhile, and stays so. */
async function handOver(tx: Transaction, stops: Decided[], step: Required<Stamp>): Promise<void> {
  const onVan = stops.filter(({ carried }) => carried.some(isUnderWay));
  if (onVan.length === 0) return;
  const shipments = onVan.flatMap(({ carried }) => carried.filter(isUnderWay));
  // As their payments have left them.
  const orders = await lockOrders(tx, orderIdsIn(onVan));
  await deliverShipments(tx, orders, shipments, step);
}

/** Makes the goods to pack again, and names the orders for which that cannot be. */
async function bringBack(
  tx: Transaction,
  stops: Decided[],
  step: Required<Stamp>,
): Promise<Skipped> {
  const skipped: Skipped = [];
  const orders: OrderRow[] = [];
  for (const { order, goods, carried } of stops.filter((stop) => stop.carried.some(isUnderWay))) {
    const message =
      obstacleToCallOff(order, goods) ??
      (await obstacleOfReturns(tx, order, carried.filter(isUnderWay)));
    if (message) skipped.push({ id: order.id, message });
    else orders.push(order);
  }
  const onVan = new Set(
    stops.flatMap(({ carried }) => carried.filter(isUnderWay)).map(({ id }) => id),
  );
  if (orders.length > 0) {
    await callOffShipments(tx, orders, ({ id }) => onVan.has(id), step, msg('Not at home'));
  }
  return skipped;
}
