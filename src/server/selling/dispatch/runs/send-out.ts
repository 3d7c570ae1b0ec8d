import { msg } from '@shared/words/phrase';
import { lockProductsOf } from '@server/catalogue/stock/holding/order-stock';
import type { Context } from '@server/platform/context';
import type { Author } from '@server/platform/requests/author';
import { lockOrders } from '@server/sales/orders/moves';
import { applyMoves } from '@server/sales/shipments/apply-move';
import { nameOrders } from '@server/store/activity/wording';
import { idsOf } from './planning/store-plan';
import {
  changeRuns,
  findRunIn,
  loadStops,
  nothingChanged,
  orderIdsOf,
  recordStep,
  reportStep,
  setStatus,
  updateStops,
  type RunOutcome,
} from './run-rows';
import { ensureStopsSeen, hasGoodsToLoad, loadStopStandings } from './standing';

/** Ships what is there of every stop. One that cannot go is left behind, and is free for another run. */
export function sendOut(
  shop: Context,
  runId: string,
  seen: string | undefined,
  author: Author,
): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const run = await findRunIn(tx, runId, 'planned');
    const stops = await loadStops(tx, run);
    const orders = await lockOrders(tx, orderIdsOf(stops));
    // So that the goods which were found to be there are those that leave.
    await lockProductsOf(tx, orders);
    const standings = await loadStopStandings(tx, run, stops, orders);
    const going = standings.filter(({ status }) => status === 'planned');
    const skipped = standings.flatMap(({ order, status, notice }) =>
      status === 'stopped' && notice ? { id: order.id, message: notice } : [],
    );
    if (going.length === 0) return nothingChanged(runId, skipped);
    ensureStopsSeen(run, going, seen);

    const done = going.map(({ order }) => order);
    const leaving = going.filter(hasGoodsToLoad).map(({ order }) => order);
    if (leaving.length > 0) await applyMoves(tx, leaving, 'ship_available', step);
    await updateStops(tx, runId, idsOf(done), { shipped_step_id: step.stepId });
    const leftBehind = skipped.map(({ id }) => id);
    await updateStops(tx, runId, leftBehind, {
      outcome: 'left_behind',
      closed_step_id: step.stepId,
    });
    await setStatus(tx, run, 'out');
    await recordStep(tx, run, { kind: 'depart' }, step);

    const message = msg('Sent run {run} out with {orders}', {
      run: run.number,
      orders: nameOrders(done),
    });
    return reportStep(tx, run, { message, done: idsOf(done), skipped }, step);
  });
}
