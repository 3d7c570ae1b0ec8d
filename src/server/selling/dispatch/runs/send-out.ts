import { groupBy } from '@shared/lists/group-by';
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
import { earlierStepOf, ensureStopsSeen, loadStopStandings } from './standing';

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
    const going = standings.filter(({ notice }) => !notice);
    const skipped = standings.flatMap(({ order, notice }) =>
      notice ? { id: order.id, message: notice } : [],
    );
    if (going.length === 0) return nothingChanged(runId, skipped);
    ensureStopsSeen(run, going, seen);

    const leaving = going.filter((standing) => !earlierStepOf(standing)).map(({ order }) => order);
    if (leaving.length > 0) await applyMoves(tx, leaving, 'ship_available', step);
    for (const [stepId, alike] of groupBy(going, (one) => earlierStepOf(one) ?? step.stepId)) {
      const ids = alike.map(({ order }) => order.id);
      await updateStops(tx, runId, ids, { shipped_step_id: stepId });
    }
    const leftBehind = skipped.map(({ id }) => id);
    await updateStops(tx, runId, leftBehind, {
      outcome: 'left_behind',
      closed_step_id: step.stepId,
    });
    await setStatus(tx, run, 'out');
    await recordStep(tx, run, { kind: 'depart' }, step);

    const done = going.map(({ order }) => order);
    const message = msg('Sent run {run} out with {orders}', {
      run: run.number,
      orders: nameOrders(done),
    });
    return reportStep(tx, run, { message, done: idsOf(done), skipped }, step);
  });
}
