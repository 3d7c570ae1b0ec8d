import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import { stampColumns, type Stamp } from '@server/platform/requests/author';
import { bookOnAccount } from '@server/sales/books/book-sale';
import { isPretend } from '@server/sales/books/entries';
import { takeInvoiceNumber } from '@server/sales/invoices/numbers';
import type { InvoiceContent, InvoiceRow } from '@server/sales/invoices/tables';
import { describeOrder } from '@server/sales/orders/moves';
import { recordEvent } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { withNote } from '@server/store/activity/wording';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { markOf } from '@server/platform/requests/as-seen';
import type { DraftDocument } from './draft-document';

/** Why the order cannot have its first invoice, or null if it can. */
export const obstacleToInvoice = (order: OrderRow): Phrase | null =>
  order.is_invoiced ? alreadyInvoiced(order) : obstacleToBilling(order);

export const alreadyInvoiced = ({ number }: OrderRow): Phrase =>
  msg('Order {number} already has an invoice', { number });

export function obstacleToBilling(order: OrderRow): Phrase | null {
  const { number } = order;
  if (isPretend(order))
    return msg('Order {number} is a sample or a test, so it gets no invoice', { number });
  if (order.fulfilment_status === 'cancelled') return describeOrder(order, 'cancelled');
  return order.is_cancelling
    ? msg('Order {number} is being cancelled and refunded', { number })
    : null;
}

export const nothingToBill = ({ number }: OrderRow): Phrase =>
  msg('Order {number} has nothing to bill', { number });

/** Stands for what a preview showed of a document. Paying or shipping meanwhile changes none of it. */
export const markOfDraft = ({ order, entries, content }: DraftDocument): string =>
  markOf(order.id, entries, content.buyer);

/** Numbers and stores the draft of a locked order. From its first invoice on, the order counts as sold. */
export async function issueDocument(
  tx: Transaction,
  draft: DraftDocument,
  { invoicePrefix }: StoredSettings,
  stamp: Stamp,
): Promise<InvoiceRow> {
  const order = await markInvoiced(tx, draft, stamp);
  const { kind, buyer, isReversal, issuedOn, tax, total } = draft.content;
  const number = await takeInvoiceNumber(tx);
  const label = `${invoicePrefix}${number}`;
  const row = {
    id: newId(),
    number,
    label,
    kind,
    order_id: order.id,
    ...draft.entries,
    is_reversal: toFlag(isReversal),
    counts_with: kind === 'invoice' ? number : draft.corrects,
    issued_on: issuedOn,
    due_on: draft.dueOn,
    buyer_name: buyer.name,
    tax,
    total,
    search_text: fold(label, String(order.number), ...buyer.lines, buyer.taxNumber),
    content: JSON.stringify({ ...draft.content, label } satisfies InvoiceContent),
    ...stampColumns(stamp),
  };
  await tx.insertAll('invoices', [row]);
  const detail = withNote(label, withNote(asMoney(total, order.currency)));
  await recordEvent(tx, [order], { name: `issue_${kind}`, detail }, { ...stamp, stepId: row.id });
  return row;
}

/** It is no step of the order, so the step before it can still be undone. */
async function markInvoiced(
  tx: Transaction,
  { order, dueOn, content }: DraftDocument,
  stamp: Stamp,
): Promise<OrderRow> {
  // An order is due when its oldest unpaid invoice is.
  if (order.is_invoiced && (dueOn === null || content.orderBalance > content.total)) return order;
  const columns = { is_invoiced: 1, due_on: dueOn } as const;
  await tx.updateTable('orders').set(columns).where('id', '=', order.id).execute();
  const invoiced = { ...order, ...columns };
  if (order.due_on === null) await bookOnAccount(tx, invoiced, stamp);
  return invoiced;
}
