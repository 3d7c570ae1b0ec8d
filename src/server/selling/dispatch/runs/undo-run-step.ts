import { z } from 'zod';
import { undoAnswerSchema } from '@shared/api/selling/desk';
import { isoDay } from '@shared/time/dates';
import { fromStoredWords, msg, type Phrase } from '@shared/words/phrase';
import type { UserRow } from '@server/people/users/tables';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { loadBooks } from '@server/sales/books/order-books';
import { heldPayments } from '@server/sales/books/standing';
import { lockOrders } from '@server/sales/orders/moves';
import { forgetLastStep } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { voidParts } from '@server/sales/payments/void-payment';
import { reclaimCalledOff } from '@server/sales/shipments/reclaim-called-off';
import { undoShipments } from '@server/sales/shipments/take-back';
import { logActivity } from '@server/store/activity/activity-log';
import { readSetting } from '@server/store/settings/stored-settings';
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
  author: Pick<UserRow, 'id' | 'name' | 'role'>,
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
    if (first.kind === 'settle' && author.role !== 'admin') await ensureMayVoid(tx, first, stamp);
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

/** Voiding is for admins. Staff may only correct the settlement that they have made that day. */
async function ensureMayVoid(
  tx: Transaction,
  step: RunStepRow,
  { author, at }: Stamp,
): Promise<void> {
  const run = await findRun(tx, step.run_id);
  const stops = await loadStops(tx, run);
  if (!stops.some((stop) => stop.closed_step_id === step.step_id && stop.collected)) return;
  const made = await tx
    .selectFrom('activity')
    .select(['author_id', 'created_at'])
    .where('id', '=', step.step_id)
    .executeTakeFirstOrThrow();
  const timeZone = await readSetting(tx, 'timeZone');
  if (made.author_id === author.id && isoDay(made.created_at, timeZone) === isoDay(at, timeZone))
    return;
  throw new Refusal(
    'forbidden',
    msg('That would void the payments of run {number}. Ask an admin.', { number: run.number }),
  );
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
  const free = reverting.filter(({ id }) => !kept.has(id));
  for (const [id, obstacle] of await reclaimCalledOff(tx, free, stepId)) kept.set(id, obstacle);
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

/** Locks the orders. Of those that the step changed, it tells which have changed again since. */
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
  const touched = new Set(events.map(({ order_id }) => order_id));
  const orders = (await lockOrders(tx, ids)).filter(({ id }) => touched.has(id));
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
