import type { z } from 'zod';
import type { TrackingImportOptions, trackingReportSchema } from '@shared/api/sales/tracking';
import { groupBy } from '@shared/lists/group-by';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { inChunks, type OnProgress } from '@server/platform/db/query/in-chunks';
import { readSeen, toSeen } from '@server/platform/requests/as-seen';
import type { Author, Stamp } from '@server/platform/requests/author';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { applyMoves } from '@server/sales/shipments/apply-move';
import { loadAllShipments } from '@server/sales/shipments/shipment-rows';
import { ACTIONS } from '@server/selling/desk/bulk-actions';
import { loadStandings } from '@server/selling/desk/standing';
import { warnOfShippingInPart } from '@server/selling/desk/step-warnings';
import { logActivity } from '@server/store/activity/activity-log';
import { beginStep } from '@server/store/activity/begin-step';
import { inSentences, nameOrders } from '@server/store/activity/wording';
import { standingOf } from './assign-labels';
import {
  planOrder,
  skipRow,
  type OrderChange,
  type OrderPlan,
  type RowsOfOrder,
} from './plan-tracking';
import { recordTracking } from './record-tracking';
import { findSharedNumbers } from './shared-numbers';
import { placesIn } from './file/tracking-columns';
import { readTrackingRows } from './file/tracking-rows';
import type { TrackingSheet } from './file/tracking-sheet';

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
  const sharerOf = await findSharedNumbers(read, file.usable);
  const stamps = {
    tracking: await beginStep(shop, author, { dryRun }),
    shipping: await beginStep(shop, author, { dryRun }),
  };
  const planning = {
    ...request,
    sharerOf,
    wasSeen: readSeen(request.seen),
    at: stamps.tracking.at,
  };
  const plans: OrderPlan[] = [];

  async function plan(db: Reader, groups: RowsOfOrder[], orders: OrderRow[]): Promise<OrderPlan[]> {
    const shipments = groupBy(await loadAllShipments(db, orders), (one) => one.order_id);
    const byNumber = new Map(
      (await loadStandings(db, orders)).map((standing) => [
        standing.order.number,
        { ...standing, shipments: shipments.get(standing.order.id) ?? [] },
      ]),
    );
    return groups.map((rows) => planOrder(rows, byNumber.get(rows[0].orderNumber), planning));
  }

  const perform = (groups: RowsOfOrder[], ids: string[]): Promise<OrderPlan[]> =>
    shop.db.write(async (tx) => {
      const chunk = await plan(tx, groups, await lockOrders(tx, ids));
      await apply(tx, changesOf(chunk), stamps);
      await logSteps(tx, changesOf([...plans, ...chunk]), stamps);
      return chunk;
    });

  async function work(groups: RowsOfOrder[]): Promise<void> {
    const numbers = groups.map(([first]) => first.orderNumber);
    const orders = await read
      .selectFrom('orders')
      .selectAll()
      .where('number', 'in', numbers)
      .execute();
    const ids = orders.map((order) => order.id);
    const isReadOnly = dryRun === true || ids.length === 0;
    plans.push(...(await (isReadOnly ? plan(read, groups, orders) : perform(groups, ids))));
  }
  const byOrder = groupBy(file.usable, (row) => String(row.orderNumber));
  await inChunks([...byOrder.values()], work, { onProgress });

  const changes = changesOf(plans);
  const { tracking, shipping } = summariesOf(dryRun ? [] : changes);
  const shipped = changes.filter(({ ships }) => ships).map(({ tracked }) => tracked);
  const lines = [...plans.flatMap((one) => one.lines), ...file.unusable.map(skipRow)];
  return {
    message: inSentences([tracking, shipping]) ?? msg('Nothing was changed'),
    lines: lines.sort((a, b) => a.line - b.line),
    warnings: [...warnOfShippingInPart(shipped, []), ...file.warnings],
    batchId: shipping ? stamps.shipping.stepId : null,
    seen: dryRun ? toSeen(changes.map(({ mark }) => mark)) : undefined,
  };
}

const changesOf = (plans: OrderPlan[]): OrderChange[] =>
  plans.flatMap(({ change }) => change ?? []);

async function apply(tx: Transaction, all: OrderChange[], stamps: Stamps): Promise<void> {
  const labelled = all
    .filter(({ changes }) => changes.length > 0)
    .map(({ tracked, changes }) => ({
      order: tracked.order,
      standing: standingOf(tracked),
      changes,
    }));
  const changed = await recordTracking(tx, labelled, stamps.tracking);
  const latest = new Map(changed.map((order) => [order.id, order]));
  const leaving = all
    .filter(({ ships }) => ships)
    .map(({ tracked: { order } }) => latest.get(order.id) ?? order);
  if (leaving.length > 0) await applyMoves(tx, leaving, 'ship_available', stamps.shipping);
}

async function logSteps(tx: Transaction, changes: OrderChange[], stamps: Stamps): Promise<void> {
  const { tracking, shipping } = summariesOf(changes);
  if (tracking) await logActivity(tx, { area: 'orders', summary: tracking }, stamps.tracking);
  if (shipping) {
    await logActivity(tx, { area: 'orders', summary: shipping, isUndoable: true }, stamps.shipping);
  }
}

/** Null for a step that takes no order. */
function summariesOf(all: OrderChange[]): Record<keyof Stamps, Phrase | null> {
  const named = (some: OrderChange[]): Phrase | null =>
    some.length > 0 ? nameOrders(some.map(({ tracked }) => tracked.order)) : null;
  const labelled = named(all.filter(({ changes }) => changes.length > 0));
  const shipped = named(all.filter(({ ships }) => ships));
  return {
    tracking: labelled && msg('Imported tracking for {orders}', { orders: labelled }),
    shipping: shipped && ACTIONS.ship.summary(shipped),
  };
}
