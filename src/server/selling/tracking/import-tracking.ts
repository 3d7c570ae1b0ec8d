import type { z } from 'zod';
import type { TrackingImportOptions, trackingReportSchema } from '@shared/api/sales/tracking';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { inChunks, type OnProgress } from '@server/platform/db/query/in-chunks';
import { readSeen, toSeen } from '@server/platform/requests/as-seen';
import type { Author, Stamp } from '@server/platform/requests/author';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { applyMoves } from '@server/sales/shipments/apply-move';
import { loadShipments, plannedShipment } from '@server/sales/shipments/shipment-rows';
import { loadTracking } from '@server/sales/shipments/tracking';
import { ACTIONS } from '@server/selling/desk/bulk-actions';
import { loadStandings } from '@server/selling/desk/standing';
import { warnOfShipping } from '@server/selling/desk/step-warnings';
import { logActivity } from '@server/store/activity/activity-log';
import { beginStep } from '@server/store/activity/begin-step';
import { inSentences, nameOrders } from '@server/store/activity/wording';
import { planRow, skipRow, type RowPlan } from './plan-tracking';
import { recordTracking } from './record-tracking';
import { findSharedNumbers } from './shared-numbers';
import { placesIn } from './tracking-columns';
import { readTrackingRows, type UsableRow } from './tracking-rows';
import type { TrackingSheet } from './tracking-sheet';

/** Numbers and shipping are two steps, so that undoing the second keeps the first. */
type Stamps = Record<'tracking' | 'shipping', Stamp & { stepId: string }>;

/** Each chunk commits by itself, so an import that is cut short is finished by sending it again. */
export async function importTracking(
  shop: Context,
  request: TrackingImportOptions & { sheet: TrackingSheet; seen?: string },
  author: Author,
  onProgress: OnProgress,
): Promise<z.input<typeof trackingReportSchema>> {
  const { read } = shop.db;
  const { dryRun, sheet } = request;
  const file = readTrackingRows(sheet, await placesIn(read, sheet, request));
  const shared = await findSharedNumbers(read, file.usable);
  const planning = { ...request, shared, wasSeen: readSeen(request.seen) };
  const stamps = {
    tracking: await beginStep(shop, author, { dryRun }),
    shipping: await beginStep(shop, author, { dryRun }),
  };
  const plans = file.unusable.map(skipRow);

  async function plan(db: Reader, rows: UsableRow[], orders: OrderRow[]): Promise<RowPlan[]> {
    const standings = await loadStandings(db, orders);
    const trackingOf = await loadTracking(db, orders);
    const tracked = standings.map((one) => ({ ...one, tracking: trackingOf(one.order) }));
    const byNumber = new Map(tracked.map((standing) => [standing.order.number, standing]));
    return rows.map((row) => planRow(row, byNumber.get(row.orderNumber), planning));
  }

  const perform = (rows: UsableRow[], ids: string[]): Promise<RowPlan[]> =>
    shop.db.write(async (tx) => {
      const chunk = await plan(tx, rows, await lockOrders(tx, ids));
      await apply(tx, chunk, stamps);
      await logSteps(tx, [...plans, ...chunk], stamps);
      return chunk;
    });

  async function work(rows: UsableRow[]): Promise<void> {
    const numbers = rows.map((row) => row.orderNumber);
    const orders = await read
      .selectFrom('orders')
      .selectAll()
      .where('number', 'in', numbers)
      .execute();
    const ids = orders.map((order) => order.id);
    const isReadOnly = dryRun === true || ids.length === 0;
    plans.push(...(await (isReadOnly ? plan(read, rows, orders) : perform(rows, ids))));
  }
  await inChunks(file.usable, work, { onProgress });

  const { tracking, shipping } = summariesOf(dryRun ? [] : plans);
  const shipped = plans.flatMap(({ line, change }) =>
    change && line.ships ? change.standing : [],
  );
  return {
    message: inSentences([tracking, shipping]) ?? msg('Nothing was changed'),
    lines: plans.map(({ line }) => line).sort((a, b) => a.line - b.line),
    warnings: [...warnOfShipping(shipped), ...file.warnings],
    batchId: shipping ? stamps.shipping.stepId : null,
    seen: dryRun ? toSeen(plans.flatMap(({ change }) => change?.mark ?? [])) : undefined,
  };
}

async function apply(tx: Transaction, plans: RowPlan[], stamps: Stamps): Promise<void> {
  const leaving: OrderRow[] = [];
  for (const { line, change } of plans) {
    if (!change) continue;
    let { order } = change.standing;
    if (line.outcome !== 'unchanged') {
      const standing = await loadShipments(tx, [order]);
      const parcel =
        standing.find((one) => one.tracking) ??
        standing[0] ??
        plannedShipment(order, stamps.tracking.at);
      const changes = [{ parcel, tracking: line.tracking }];
      [order = order] = await recordTracking(tx, [{ order, standing, changes }], stamps.tracking);
    }
    if (line.ships) leaving.push(order);
  }
  if (leaving.length > 0) await applyMoves(tx, leaving, 'ship', stamps.shipping);
}

async function logSteps(tx: Transaction, plans: RowPlan[], stamps: Stamps): Promise<void> {
  const { tracking, shipping } = summariesOf(plans);
  if (tracking) await logActivity(tx, { area: 'orders', summary: tracking }, stamps.tracking);
  if (shipping) {
    await logActivity(tx, { area: 'orders', summary: shipping, isUndoable: true }, stamps.shipping);
  }
}

/** Null for a step that takes no order. */
function summariesOf(plans: RowPlan[]): Record<keyof Stamps, Phrase | null> {
  const changes = plans.flatMap(({ line, change }) =>
    change ? { ...line, number: change.standing.order.number } : [],
  );
  const tracked = changes.filter(({ outcome }) => outcome !== 'unchanged');
  const shipped = changes.filter(({ ships }) => ships);
  return {
    tracking:
      tracked.length > 0
        ? msg('Imported tracking for {orders}', { orders: nameOrders(tracked) })
        : null,
    shipping: shipped.length > 0 ? ACTIONS.ship.summary(nameOrders(shipped)) : null,
  };
}
