import { z } from 'zod';
import { runAnswerSchema, type RunStatus } from '@shared/api/delivery/runs';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { catchUpIds } from '@server/platform/db/ids/id-sequence';
import { newId } from '@server/platform/db/ids/ids';
import { isAmong } from '@server/platform/db/query/is-among';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import type { Author, Stamp } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { logActivity } from '@server/store/activity/activity-log';
import type { RunRow, RunStepRow, StopRow } from './tables';

export type RunOutcome = z.input<typeof runAnswerSchema>;
export type Skipped = RunOutcome['skipped'];

export const nothingChanged = (runId: string | null, skipped: Skipped = []): RunOutcome => ({
  message: msg('Nothing was changed'),
  runId,
  batchId: null,
  done: [],
  skipped,
});

/** Changes to runs go one at a time, so that those who plan together each build on the other's work. */
export function changeRuns<Result>(
  shop: Context,
  author: Author,
  work: (tx: Transaction, step: Required<Stamp>) => Promise<Result>,
): Promise<Result> {
  return shop.db.write(async (tx) => {
    await tx.lock('runs');
    await catchUpIds(tx);
    return work(tx, { author, at: shop.now(), stepId: newId() });
  });
}

export const findRun = (db: Reader, id: string): Promise<RunRow> =>
  db
    .selectFrom('runs')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('run'));

const OBSTACLES: Record<RunStatus, (number: number) => Phrase> = {
  planned: (number) => msg('Run {number} has not left yet', { number }),
  out: (number) => msg('Run {number} has already left', { number }),
  settled: (number) => msg('Run {number} is already settled', { number }),
};

/** Refuses a run that is in any other status. */
export async function findRunIn(db: Reader, id: string, ...allowed: RunStatus[]): Promise<RunRow> {
  const run = await findRun(db, id);
  if (allowed.includes(run.status)) return run;
  throw new Refusal('move_not_allowed', OBSTACLES[run.status](run.number));
}

export async function setStatus(tx: Transaction, run: RunRow, status: RunStatus): Promise<void> {
  await tx.updateTable('runs').set({ status }).where('id', '=', run.id).execute();
}

/** In driving order. */
export const loadStops = (db: Reader, run: RunRow): Promise<StopRow[]> =>
  db.selectFrom('run_stops').selectAll().where('run_id', '=', run.id).orderBy('position').execute();

export const orderIdsOf = (stops: StopRow[]): string[] => stops.map((stop) => stop.order_id);

export async function updateStops(
  tx: Transaction,
  runId: string,
  orderIds: string[],
  columns: Partial<StopRow>,
): Promise<void> {
  await tx
    .updateTable('run_stops')
    .set(columns)
    .where('run_id', '=', runId)
    .where(isAmong(tx, 'order_id', orderIds))
    .execute();
}

export const loadOrders = (db: Reader, ids: string[]): Promise<OrderRow[]> =>
  db
    .selectFrom('orders')
    .selectAll()
    .where(isAmong(db, 'id', ids))
    .execute();

/** For each of the orders that has an open stop, the sentence that says where. */
export async function findTaken(db: Reader, orderIds: string[]): Promise<Map<string, Phrase>> {
  const taken = await db
    .selectFrom('run_stops')
    .innerJoin('runs', 'runs.id', 'run_id')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['order_id', 'orders.number', 'runs.number as run'])
    .where(isAmong(db, 'order_id', orderIds))
    .where('outcome', 'is', null)
    .execute();
  return new Map(
    taken.map(({ order_id, number, run }) => [
      order_id,
      msg('Order {number} is already on run {run}', { number, run }),
    ]),
  );
}

/** Only this one can be undone. */
export async function findLastStepId(db: Reader, runId: string): Promise<string | null> {
  const last = await db
    .selectFrom('run_steps')
    .select('step_id')
    .where('run_id', '=', runId)
    .where('is_undone', '=', 0)
    .orderBy('step_id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.step_id ?? null;
}

export async function recordStep(
  tx: Transaction,
  run: RunRow,
  { kind, earlier = [] }: { kind: RunStepRow['kind']; earlier?: string[] },
  { stepId }: Required<Stamp>,
): Promise<void> {
  await tx.insertAll('run_steps', [
    { run_id: run.id, step_id: stepId, kind, earlier_stops: JSON.stringify(earlier), is_undone: 0 },
  ]);
}

/** Tells Activity and the open screens of a step, and gives the answer for whoever took it. */
export async function reportStep(
  tx: Transaction,
  run: RunRow,
  outcome: Pick<RunOutcome, 'message' | 'done' | 'skipped'>,
  step: Required<Stamp>,
): Promise<RunOutcome> {
  await logActivity(tx, { area: 'orders', summary: outcome.message, isUndoable: true }, step);
  await tx.announce('orders');
  return { ...outcome, runId: run.id, batchId: step.stepId };
}
