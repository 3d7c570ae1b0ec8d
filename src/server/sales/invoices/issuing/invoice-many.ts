import { z } from 'zod';
import { bulkInvoiceAnswerSchema, type BulkInvoiceRequest } from '@shared/api/sales/invoices';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { inChunks, type OnProgress } from '@server/platform/db/query/in-chunks';
import { isAmong } from '@server/platform/db/query/is-among';
import { confirmedRows, toSeen } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { selectedOrderIds } from '@server/sales/orders/lists/order-filter';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { logActivity } from '@server/store/activity/activity-log';
import { beginStep } from '@server/store/activity/begin-step';
import { readSettings } from '@server/store/settings/stored-settings';
import { draftFirst } from './draft-document';
import { issueDocument, markOfDraft, nothingToBill, obstacleToInvoice } from './issue-document';
import { findBuyer, missingOfSeller } from './parties';

/** An invoice takes a dozen queries, so fewer than usual go in one write. */
const ORDERS_AT_ONCE = 25;

interface Outcome {
  done: { orderId: string; total: number; invoiceId?: string; mark: string }[];
  skipped: { id: string; message: Phrase }[];
}

/**
 * Gives each order its first invoice, oldest order first, and skips those that cannot have one. Each
 * chunk commits by itself, so a run that is cut short is finished by sending it again.
 */
export async function invoiceMany(
  shop: Context,
  request: BulkInvoiceRequest,
  author: Author,
  onProgress: OnProgress,
): Promise<z.input<typeof bulkInvoiceAnswerSchema>> {
  const { read } = shop.db;
  const { dryRun } = request;
  const stamp = await beginStep(shop, author, { dryRun });
  const { ids: selected, wasSeen } = confirmedRows(await selectedOrderIds(read, request), request);
  const inTurn = await read
    .selectFrom('orders')
    .select('id')
    .where(isAmong(read, 'id', selected))
    .orderBy('number')
    .execute();
  const known = new Set(inTurn.map(({ id }) => id));
  const unknown = selected.filter((id) => !known.has(id));
  let all: Outcome = {
    done: [],
    skipped: unknown.map((id) => ({ id, message: msg('Order not found') })),
  };

  const withoutAddress: number[] = [];

  /** Issues nothing unless it is given a transaction. Gives the outcome so far. */
  async function goThrough(orders: OrderRow[], tx?: Transaction): Promise<Outcome> {
    const db = tx ?? read;
    const [done, skipped] = [[...all.done], [...all.skipped]];
    const settings = await readSettings(db);
    const today = (await dated(db, stamp)).day;
    for (const order of orders.sort((a, b) => a.number - b.number)) {
      const { id, number } = order;
      const obstacle = obstacleToInvoice(order);
      const draft = obstacle ? null : await draftFirst(db, order, settings, today);
      if (!draft) skipped.push({ id, message: obstacle ?? nothingToBill(order) });
      else if (!wasSeen(id, markOfDraft(draft)))
        skipped.push({ id, message: msg('Order {number} has changed since', { number }) });
      else {
        if (dryRun && !(await findBuyer(db, order)).address) withoutAddress.push(number);
        const invoiceId = tx && (await issueDocument(tx, draft, settings, stamp)).id;
        done.push({ orderId: id, total: draft.content.total, invoiceId, mark: markOfDraft(draft) });
      }
    }
    if (tx && done.length > all.done.length) {
      await logActivity(tx, { area: 'orders', summary: describeIssued(done.length) }, stamp);
    }
    return { done, skipped };
  }

  async function work(ids: string[]): Promise<void> {
    all = await (dryRun
      ? goThrough(await read.selectFrom('orders').selectAll().where('id', 'in', ids).execute())
      : shop.db.write(async (tx) => goThrough(await lockOrders(tx, ids), tx)));
  }
  await inChunks([...known], work, { size: ORDERS_AT_ONCE, onProgress });

  const settings = await readSettings(read);
  const done = all.done.map(({ orderId }) => orderId);
  const marks = all.done.map(({ mark }) => mark);
  return {
    message: dryRun || done.length === 0 ? msg('Nothing was changed') : describeIssued(done.length),
    done,
    skipped: all.skipped,
    invoiceIds: all.done.flatMap(({ invoiceId }) => invoiceId ?? []),
    totalPrice: toMajor(sumOf(all.done, 'total'), settings.currency),
    missing: missingOfSeller(settings),
    withoutAddress,
    seen: dryRun ? toSeen(marks, request.filter && done) : undefined,
  };
}

const describeIssued = (count: number): Phrase =>
  msg('Issued {count, plural, one {# invoice} other {# invoices}}', { count });
