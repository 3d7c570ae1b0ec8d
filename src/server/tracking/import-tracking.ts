import { completeTracking } from '@shared/carriers';
import type {
  Tracking,
  TrackingImportOptions,
  TrackingLine,
  TrackingReport,
} from '@shared/schemas/tracking';
import { logActivity } from '../activity/activity-log';
import { nameOrders } from '../activity/wording';
import type { Reader } from '../db/database';
import { newId } from '../db/ids';
import type { OrderRow } from '../db/tables';
import { inChunks, type OnProgress } from '../db/in-chunks';
import { runBulk } from '../desk/run-bulk';
import { UnreadableFile } from '../imports/findings';
import { obstacleTo } from '../orders/moves';
import { trackingOf } from '../orders/order-view';
import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import type { Account } from '../users/sessions';
import {
  atLine,
  readTrackingFile,
  type TrackingFile,
  type UnusableRow,
  type UsableRow,
} from './read-tracking-file';
import { hasTracking, obstacleToTracking, recordTracking } from './set-tracking';

type Plan = { line: TrackingLine; order?: OrderRow };

/** Each chunk commits by itself, so an import that is cut short is finished by sending it again. */
export async function importTracking(
  shop: Shop,
  request: TrackingImportOptions & { bytes: Buffer; device: string },
  author: Account,
  onProgress: OnProgress,
): Promise<TrackingReport> {
  const file = readOrRefuse(request.bytes);
  const stamp = { author, at: shop.now(), stepId: newId() };
  const plans: Plan[] = file.unusable.map(skip);
  const changed: OrderRow[] = [];

  const perform = (rows: UsableRow[]): Promise<{ chunk: Plan[]; done: OrderRow[] }> =>
    shop.db.write(async (tx) => {
      const chunk = plan(rows, await ordersOf(tx, rows).forUpdate().execute(), request);
      const done: OrderRow[] = [];
      for (const { line, order } of chunk) {
        if (order && line.outcome !== 'unchanged') {
          done.push(await recordTracking(tx, order, line.tracking, stamp));
        }
      }
      if (done.length > 0) {
        await logActivity(tx, { area: 'orders', summary: summaryOf([...changed, ...done]) }, stamp);
      }
      return { chunk, done };
    });

  async function importChunk(rows: typeof file.usable): Promise<void> {
    const { chunk, done } = request.dryRun
      ? { chunk: plan(rows, await ordersOf(shop.db.read, rows).execute(), request), done: [] }
      : await perform(rows);
    plans.push(...chunk);
    changed.push(...done);
  }
  await inChunks(file.usable, importChunk, { onProgress });

  const ids = plans.flatMap(({ line, order }) => (line.ships && order ? order.id : []));
  const ship = { action: 'ship', ids, dryRun: false, method: 'cash' } as const;
  const shipping =
    request.dryRun || ids.length === 0
      ? null
      : await runBulk(shop, { ...ship, device: request.device }, author, onProgress);

  const steps = [changed.length > 0 && summaryOf(changed), shipping?.canUndo && shipping.message];
  return {
    message: steps.filter(Boolean).join('. ') || 'Nothing was changed',
    lines: plans.map(({ line }) => line).sort((a, b) => a.line - b.line),
    warnings: [...file.warnings, ...(shipping?.skipped.map(({ message }) => message) ?? [])],
    batchId: shipping?.canUndo ? shipping.batchId : null,
  };
}

const summaryOf = (orders: OrderRow[]): string => `Imported tracking for ${nameOrders(orders)}`;

function readOrRefuse(bytes: Buffer): TrackingFile {
  try {
    return readTrackingFile(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new Refusal('invalid_input', atLine(error.line, error.message));
  }
}

function ordersOf(db: Reader, rows: UsableRow[]) {
  const numbers = rows.map((row) => row.orderNumber);
  return db.selectFrom('orders').selectAll().where('number', 'in', numbers).orderBy('id');
}

function skip({ line, orderNumber, problem: note }: UnusableRow): Plan {
  const nothing = { tracking: null, ships: false, isUnpaid: false };
  return { line: { line, orderNumber, outcome: 'skipped', note, ...nothing } };
}

function plan(rows: UsableRow[], orders: OrderRow[], options: TrackingImportOptions): Plan[] {
  const byNumber = new Map(orders.map((order) => [order.number, order]));
  return rows.map((row) => {
    const { line, orderNumber } = row;
    const order = byNumber.get(orderNumber);
    if (!order) return skip({ ...row, problem: `There is no order ${orderNumber}` });
    const problem = obstacleToTracking(order);
    if (problem) return skip({ ...row, problem });

    const old = trackingOf(order);
    const tracking = trackingAfter(row, old, options.carrier);
    const outcome = hasTracking(order, tracking) ? 'unchanged' : old ? 'replaced' : 'added';
    const note = old && outcome === 'replaced' ? `Was ${old.carrier} ${old.number}` : '';
    const ships = options.markShipped === true && obstacleTo(order, 'ship') === null;
    const isUnpaid = order.paid_at === null;
    return { order, line: { line, orderNumber, tracking, outcome, ships, isUnpaid, note } };
  });
}

/** A row that repeats an order's number, and knows no more about it, takes nothing away. */
function trackingAfter({ input }: UsableRow, old: Tracking | null, carrier?: string): Tracking {
  const next = completeTracking({ ...input, carrier: input.carrier ?? (carrier || undefined) });
  const addsNothing = !input.url && [old?.carrier, ''].includes(next.carrier);
  return old?.number === next.number && addsNothing ? old : next;
}
