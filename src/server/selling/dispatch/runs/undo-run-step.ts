import { z } from 'zod';
import { undoAnswerSchema } from '@shared/api/selling/desk';
import { fromStoredWords, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author, Stamp } from '@server/platform/requests/author';
import { loadBooks } from '@server/sales/books/order-books';
import { heldPayments } from '@server/sales/books/standing';
import { lockOrders } from '@server/sales/orders/moves';
import { forgetLastStep } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { voidParts } from '@server/sales/payments/void-payment';
import { undoShipments } from '@server/sales/shipments/take-back';
import { logActivity } from '@server/store/activity/activity-log';
import { idsOf, writeStops } from './planning/store-plan';
import {
  changeRuns,
  findLastStepId,
  findRun,
  findTaken,
  loadOrders,
  loadStops,
  nothingChanged,
  orderIdsOf,
  setStatus,
  updateStops,
  type Skipped,
} from './run-rows';
import type { RunRow, RunStepRow } from './tables';

type Undone = z.input<typeof undoAnswerSchema>;
type Outcome = Omit<Undone, 'message'>;

/** Takes back the last step of a run. Null if the step is none of any run's. */
export async function undoRunStep(
  shop: Context,
  stepId: string,
  author: Author,
): Promise<Undone | null> {
  const stepsIn = (db: Reader): Promise<RunStepRow[]> =>
    db.selectFrom('run_steps').selectAll().where('step_id', '=', stepId).execute();
  const [first] = await stepsIn(shop.db.read);
  if (!first) return null;

  return changeRuns(shop, author, async (tx, stamp) => {
    const steps = await stepsIn(tx);
    if (steps.some(({ is_undone }) => is_undone)) return nothingChanged(null);
    for (const { run_id } of steps) {
      if ((await findLastStepId(tx, run_id)) === stepId) continue;
      const { number } = await findRun(tx, run_id);
      throw new Refusal(
        'move_not_allowed',
        msg('Run {number} has changed since. Undo its later steps first.', { number }),
      );
    }
    const outcome =
      first.kind === 'plan'
        ? await undoPlan(tx, steps)
        : await (first.kind === 'depart' ? undoDeparture : undoSettlement)(
            tx,
            await findRun(tx, first.run_id),
            stepId,
            stamp,
          );

    await tx.updateTable('run_steps').set({ is_undone: 1 }).where('step_id', '=', stepId).execute();
    const { summary } = await tx
      .updateTable('activity')
      .set({ is_undoable: 0 })
      .where('id', '=', stepId)
      .returning('summary')
      .executeTakeFirstOrThrow();
    const message = msg('Undid: {step}', { step: fromStoredWords(summary) });
    await logActivity(tx, { area: 'orders', summary: message }, stamp);
    await tx.announce('orders');
    return { message, ...outcome };
  });
}

async function undoPlan(tx: Transaction, steps: RunStepRow[]): Promise<Outcome> {
  const plans = [];
  // First off both runs, since a stop may be on its way from one to the other.
  for (const { run_id, earlier_stops } of steps) {
    const run = await findRun(tx, run_id);
    const earlier = JSON.parse(earlier_stops) as string[];
    const present = orderIdsOf(await loadStops(tx, run));
    const staying = present.filter((id) => earlier.includes(id));
    await writeStops(tx, run, staying);
    plans.push({ run, earlier, present, staying });
  }

  const skipped: Skipped = [];
  for (const { run, earlier, staying } of plans) {
    const missing = earlier.filter((id) => !staying.includes(id));
    const returning = idsOf(await loadOrders(tx, missing));
    const taken = await findTaken(tx, returning);
    skipped.push(...[...taken].map(([id, message]) => ({ id, message })));
    const isBack = (id: string): boolean => returning.includes(id) && !taken.has(id);
    await writeStops(
      tx,
      run,
      earlier.filter((id) => staying.includes(id) || isBack(id)),
    );
  }
  const touched = new Set(plans.flatMap(({ earlier, present }) => [...earlier, ...present]));
  return { done: [...touched].filter((id) => !skipped.some((one) => one.id === id)), skipped };
}

async function undoDeparture(
  tx: Transaction,
  run: RunRow,
  stepId: string,
  stamp: Required<Stamp>,
): Promise<Outcome> {
  const stops = await loadStops(tx, run);
  const { reverting, changed } = await lockTouched(tx, orderIdsOf(stops), stepId);
  await revert(tx, reverting, stepId, stamp);

  // What was left behind, or stayed settled, may be on another run by now.
  const taken = await findTaken(tx, orderIdsOf(stops.filter(({ outcome }) => outcome)));
  const planned = orderIdsOf(stops).filter((id) => !taken.has(id));
  await writeStops(tx, run, planned);
  await setStatus(tx, run, 'planned');
  return { done: idsOf(reverting), skipped: toSkipped(changed) };
}

/** An order that has moved on stays settled, and the run is open again for the others. */
async function undoSettlement(
  tx: Transaction,
  run: RunRow,
  stepId: string,
  stamp: Required<Stamp>,
): Promise<Outcome> {
  const stops = (await loadStops(tx, run)).filter((stop) => stop.closed_step_id === stepId);
  const { reverting, changed } = await lockTouched(tx, orderIdsOf(stops), stepId);
  const kept = new Map([...changed, ...(await findTaken(tx, orderIdsOf(stops)))]);
  const orders = reverting.filter(({ id }) => !kept.has(id));

  const paid = new Set(orderIdsOf(stops.filter(({ collected }) => collected)));
  for (const order of orders.filter(({ id }) => paid.has(id))) {
    await voidLastPayment(tx, order, stamp);
  }
  await revert(tx, await lockOrders(tx, idsOf(orders)), stepId, stamp);
  const done = orderIdsOf(stops).filter((id) => !kept.has(id));
  await updateStops(tx, run.id, done, { outcome: null, closed_step_id: null, collected: null });
  await setStatus(tx, run, 'out');
  return { done, skipped: toSkipped(kept) };
}

const toSkipped = (reasons: Map<string, Phrase>): Skipped =>
  [...reasons].map(([id, message]) => ({ id, message }));

/** Locks those of the orders that the step changed, and tells which have changed again since. */
async function lockTouched(
  tx: Transaction,
  ids: string[],
  stepId: string,
): Promise<{ reverting: OrderRow[]; changed: Map<string, Phrase> }> {
  const events = await tx
    .selectFrom('order_events')
    .select('order_id')
    .distinct()
    .where('step_id', '=', stepId)
    .where(isAmong(tx, 'order_id', ids))
    .execute();
  const orders = await lockOrders(
    tx,
    events.map(({ order_id }) => order_id),
  );
  const changed = orders.filter(({ last_step_id }) => last_step_id !== stepId);
  return {
    reverting: orders.filter(({ last_step_id }) => last_step_id === stepId),
    changed: new Map(
      changed.map(({ id, number }) => [id, msg('Order {number} has changed since', { number })]),
    ),
  };
}

async function voidLastPayment(tx: Transaction, order: OrderRow, stamp: Stamp): Promise<void> {
  const books = await loadBooks(tx, order);
  await voidParts(tx, books, heldPayments(books.money).slice(-1), stamp);
}

async function revert(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
  stamp: Stamp,
): Promise<void> {
  if (orders.length === 0) return;
  await undoShipments(tx, orders, stepId, stamp);
  await forgetLastStep(tx, orders, stepId);
}
