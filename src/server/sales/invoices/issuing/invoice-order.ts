import { z } from 'zod';
import {
  invoiceAnswerSchema,
  type InvoicePreview,
  type InvoiceRequest,
} from '@shared/api/sales/invoices';
import { toMajor } from '@shared/money/money';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile } from '@server/platform/requests/as-seen';
import type { Author, Stamp } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { dated } from '@server/sales/books/book-day';
import { todayIn, viewInvoicesOf } from '@server/sales/invoices/invoice-view';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { logActivity } from '@server/store/activity/activity-log';
import { nameOrders } from '@server/store/activity/wording';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { draftDocument, type DraftDocument } from './draft-document';
import { issueDocument, markOfDraft, nothingToBill, obstacleToInvoice } from './issue-document';
import { findBuyer, missingOfSeller } from './parties';

/** What an order's first invoice would say, for staff to confirm. */
export async function previewInvoice(shop: Context, order: OrderRow): Promise<InvoicePreview> {
  const { read } = shop.db;
  const settings = await readSettings(read);
  const draft = await draftFirst(read, order, settings, await todayIn(read, shop.now()));
  const { buyer, total, due, terms, currency } = draft.content;
  return {
    buyerLines: buyer.lines,
    billingAddress: (await findBuyer(read, order)).address,
    taxNumber: buyer.taxNumber,
    totalPrice: toMajor(total, currency),
    openPrice: toMajor(due, currency),
    dueOn: terms?.dueOn ?? null,
    missing: missingOfSeller(settings),
    seen: markOfDraft(draft),
  };
}

async function draftFirst(
  db: Reader,
  order: OrderRow,
  settings: StoredSettings,
  today: string,
  typed?: InvoiceRequest,
): Promise<DraftDocument> {
  const obstacle = obstacleToInvoice(order);
  const draft = obstacle ? null : await draftDocument(db, order, { settings, today, typed });
  if (!draft) throw new Refusal('move_not_allowed', obstacle ?? nothingToBill(order));
  return draft;
}

/** Later documents follow the books by themselves, so an invoiced order is answered its latest. */
export function invoiceOrder(
  shop: Context,
  { orderId, ...wish }: InvoiceRequest & { orderId: string },
  author: Author,
  request: Repeatable | null,
): Promise<z.input<typeof invoiceAnswerSchema>> {
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    onceForOrder(tx, request, stamp.at, async () => {
      const order = await lockOrder(tx, orderId);
      if (!order.is_invoiced) await issueFirst(tx, order, wish, stamp);
      else if (wish.seen) throw changedMeanwhile(nameOrders([order]));

      const latest = (await viewInvoicesOf(tx, orderId, stamp.at)).at(-1);
      if (!latest) throw new Error(`Order ${order.number} is invoiced, but has no invoice.`);
      const message =
        obstacleToInvoice(order) ?? msg('Invoice {label} is issued', { label: latest.label });
      return { ...latest, message, order: await viewOrder(tx, await lockOrder(tx, orderId)) };
    }),
  );
}

async function issueFirst(
  tx: Transaction,
  order: OrderRow,
  wish: InvoiceRequest,
  stamp: Stamp,
): Promise<void> {
  const settings = await readSettings(tx);
  const { day } = await dated(tx, stamp);
  if (wish.seen && wish.seen !== markOfDraft(await draftFirst(tx, order, settings, day))) {
    throw changedMeanwhile(nameOrders([order]));
  }
  const draft = await draftFirst(tx, order, settings, day, wish);
  if (wish.billingAddress) {
    const billing_address = JSON.stringify(wish.billingAddress);
    await tx.updateTable('orders').set({ billing_address }).where('id', '=', order.id).execute();
  }
  const { label } = await issueDocument(tx, draft, settings, stamp);
  const summary = msg('Issued invoice {label} for order {number}', { label, number: order.number });
  await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
}
