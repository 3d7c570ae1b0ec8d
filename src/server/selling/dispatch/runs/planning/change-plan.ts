import { LIMITS } from '@shared/api/rules/limits';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { nameOrders } from '@server/store/activity/wording';
import { startOfDay } from '@server/store/settings/shop-days';
import { readSetting } from '@server/store/settings/stored-settings';
import {
  changeRuns,
  findRunIn,
  loadOrders,
  loadStops,
  nothingChanged,
  reportStep,
  type RunOutcome,
  type Skipped,
} from '../run-rows';
import type { RunRow } from '../tables';
import { sortIn } from './driving-order';
import { describeNoRoom } from './put-on-run';
import { addToPlan, createRun, idsOf, loadPlan, storePlan } from './store-plan';

// Each change names only the stops that it is about, so it keeps what a colleague did to the others.

export function removeStops(
  shop: Context,
  runId: string,
  ids: string[],
  author: Author,
): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const run = await findRunIn(tx, runId, 'planned');
    const { chosen, others, skipped } = await chooseStops(tx, run, ids);
    if (chosen.length === 0) return nothingChanged(runId, skipped);
    await storePlan(tx, run, others, step);
    const message = msg('Took {orders} off run {run}', {
      orders: nameOrders(chosen),
      run: run.number,
    });
    return reportStep(tx, run, { message, done: idsOf(chosen), skipped }, step);
  });
}

export function moveStops(
  shop: Context,
  fromId: string,
  { ids, runId }: { ids: string[]; runId: string | null },
  author: Author,
): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const from = await findRunIn(tx, fromId, 'planned');
    const existing = runId ? await findRunIn(tx, runId, 'planned') : null;
    const { chosen, others, skipped } = await chooseStops(tx, from, ids);
    if (chosen.length === 0 || runId === fromId) return nothingChanged(runId, skipped);
    const unfitting = existing && chosen[LIMITS.runStops - (await loadStops(tx, existing)).length];
    if (unfitting) throw new Refusal('move_not_allowed', describeNoRoom(unfitting));

    const run = existing ?? (await createRun(tx, from.day, step));
    await storePlan(tx, from, others, step);
    await addToPlan(tx, run, chosen, step);
    const message = msg('Moved {orders} from run {from} to run {run}', {
      orders: nameOrders(chosen),
      from: from.number,
      run: run.number,
    });
    return reportStep(tx, run, { message, done: idsOf(chosen), skipped }, step);
  });
}

export function placeStop(
  shop: Context,
  runId: string,
  { orderId, beforeId }: { orderId: string; beforeId: string | null },
  author: Author,
): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const run = await findRunIn(tx, runId, 'planned');
    const { chosen, others } = await chooseStops(tx, run, [orderId]);
    const index = beforeId ? idsOf(others).indexOf(beforeId) : others.length;
    if (chosen.length === 0 || index < 0) {
      throw changedMeanwhile(msg('run {number}', { number: run.number }));
    }
    await storePlan(tx, run, others.toSpliced(index, 0, ...chosen), step);
    const message = msg('Made {orders} stop {place} of run {run}', {
      orders: nameOrders(chosen),
      place: index + 1,
      run: run.number,
    });
    return reportStep(tx, run, { message, done: [orderId], skipped: [] }, step);
  });
}

export function sortStops(shop: Context, runId: string, author: Author): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const run = await findRunIn(tx, runId, 'planned');
    const present = await loadPlan(tx, run);
    const sorted = sortIn([], present, startOfDay(run.day, await readSetting(tx, 'timeZone')));
    if (sorted.every((order, index) => order === present[index])) return nothingChanged(runId);
    await storePlan(tx, run, sorted, step);
    const message = msg('Sorted run {run} by slot and postal code', { run: run.number });
    return reportStep(tx, run, { message, done: idsOf(sorted), skipped: [] }, step);
  });
}

async function chooseStops(
  db: Reader,
  run: RunRow,
  ids: string[],
): Promise<{ chosen: OrderRow[]; others: OrderRow[]; skipped: Skipped }> {
  const present = await loadPlan(db, run);
  const gone = ids.filter((id) => !present.some((order) => order.id === id));
  return {
    chosen: present.filter(({ id }) => ids.includes(id)),
    others: present.filter(({ id }) => !ids.includes(id)),
    skipped: (await loadOrders(db, gone)).map(({ id, number }) => ({
      id,
      message: msg('Order {number} is not on run {run}', { number, run: run.number }),
    })),
  };
}
