import { z } from 'zod';
import {
  invoiceAnswerSchema,
  type InvoicePreview,
  type InvoiceRequest,
} from '@shared/api/sales/invoices';
import { toMajor } from '@shared/money/money';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { changedMeanwhile, markOf } from '@server/platform/requests/as-seen';
import { THE_SHOP, type Author, type Stamp } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { dated } from '@server/sales/books/book-day';
import { viewInvoicesOf } from '@server/sales/invoices/invoice-view';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { logActivity } from '@server/store/activity/activity-log';
import { nameOrders } from '@server/store/activity/wording';
import { readSettings } from '@server/store/settings/stored-settings';
import {
  draftReversal,
  draftWhole,
  loadBilling,
  type Billing,
  type DraftDocument,
} from './draft-document';
import {
  alreadyInvoiced,
  issueDocument,
  markOfDraft,
  nothingToBill,
  obstacleToBilling,
} from './issue-document';
import { findBuyer, missingOfSeller, type Buyer } from './parties';

/** An invoice for the whole order, and the credit note that makes way for it if it has one already. */
interface Plan {
  billing: Billing;
  buyer: Buyer;
  invoice: DraftDocument;
  reversal: DraftDocument | null;
  seen: string;
}

async function planInvoice(db: Reader, order: OrderRow, at: number): Promise<Plan> {
  const obstacle = obstacleToBilling(order);
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);
  const { day } = await dated(db, { author: THE_SHOP, at });
  const billing = await loadBilling(db, order, await readSettings(db), day);
  const reversal = draftReversal(billing);
  const known = await findBuyer(db, order);
  const buyer = {
    ...known,
    taxNumber: known.taxNumber || (reversal?.content.buyer.taxNumber ?? ''),
  };
  const invoice = draftWhole(billing, buyer);
  if (!invoice) throw new Refusal('move_not_allowed', nothingToBill(order));
  return {
    billing,
    buyer,
    invoice,
    reversal,
    seen: markOf(markOfDraft(invoice), billing.standing.at(-1)?.id),
  };
}

/** What the order's invoice would say, for staff to confirm. */
export async function previewInvoice(shop: Context, order: OrderRow): Promise<InvoicePreview> {
  const { billing, buyer, invoice, reversal, seen } = await planInvoice(
    shop.db.read,
    order,
    shop.now(),
  );
  const { total, due, terms, currency } = invoice.content;
  return {
    buyerLines: invoice.content.buyer.lines,
    billingAddress: buyer.address,
    taxNumber: buyer.taxNumber,
    totalPrice: toMajor(total, currency),
    openPrice: toMajor(due, currency),
    dueOn: terms?.dueOn ?? null,
    replaces: reversal?.content.follows.map(({ label }) => label) ?? [],
    missing: missingOfSeller(billing.settings),
    seen,
  };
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
      const isDone = order.is_invoiced === 1 && !wish.replace;
      if (isDone && wish.seen) throw changedMeanwhile(nameOrders([order]));
      const message = isDone ? alreadyInvoiced(order) : await issueWhole(tx, order, wish, stamp);

      const latest = (await viewInvoicesOf(tx, orderId, stamp.at)).at(-1);
      if (!latest) throw new Error(`Order ${order.number} is invoiced, but has no invoice.`);
      return { ...latest, message, order: await viewOrder(tx, await lockOrder(tx, orderId)) };
    }),
  );
}

async function issueWhole(
  tx: Transaction,
  order: OrderRow,
  { billingAddress, seen, ...wish }: InvoiceRequest,
  stamp: Stamp,
): Promise<Phrase> {
  const { billing, buyer, reversal, ...plan } = await planInvoice(tx, order, stamp.at);
  if (seen && seen !== plan.seen) throw changedMeanwhile(nameOrders([order]));
  const taxNumber = wish.taxNumber ?? billingAddress?.taxNumber ?? buyer.taxNumber;
  if (billingAddress) {
    const billing_address = JSON.stringify({ ...billingAddress, taxNumber });
    await tx.updateTable('orders').set({ billing_address }).where('id', '=', order.id).execute();
  }
  const typed = {
    address: billingAddress ?? buyer.address,
    taxNumber,
  };
  const invoice = draftWhole(billing, { ...buyer, ...typed }) ?? plan.invoice;

  if (reversal) await issueDocument(tx, reversal, billing.settings, stamp);
  const { label } = await issueDocument(tx, invoice, billing.settings, stamp);
  const { number } = order;
  const summary = reversal
    ? msg('Replaced the invoice of order {number} with {label}', { label, number })
    : msg('Issued invoice {label} for order {number}', { label, number });
  await logActivity(tx, { area: 'orders', summary, orderId: order.id }, stamp);
  return msg('Invoice {label} is issued', { label });
}
