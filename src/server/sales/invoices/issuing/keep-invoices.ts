import { THE_SHOP } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderEvent, OrderFinisher } from '@server/sales/orders/order-events';
import type { OrderRow } from '@server/sales/orders/tables';
import { readSetting, readSettings } from '@server/store/settings/stored-settings';
import { draftDifference, draftFirst, hasAllLeft, loadBilling } from './draft-document';
import { issueDocument, obstacleToInvoice } from './issue-document';

const PAYING: OrderEvent['name'][] = [
  'pay_at_counter',
  'confirm_payment',
  'pay_by_deposit',
  'edit',
  'return',
  'exchange',
];

/** After these, an order may have nothing left to send. */
const ENDING: OrderEvent['name'][] = ['ship', 'deliver', 'cancel_rest', 'drop_rest'];

/**
 * Issues what a write has made due: the credit note or further invoice of an order whose books it
 * changed, and the invoices that the owner has made automatic. An event can come before its
 * entries, so this waits for the end of the write.
 */
export const keepInvoices: OrderFinisher = async (tx, events) => {
  const [invoiced, paying, leaving] = [new Set<string>(), new Set<string>(), new Set<string>()];
  // An event holds its orders as they were before it.
  for (const { name, orders } of events) {
    if (name === 'issue_invoice' || name === 'issue_credit_note') continue;
    for (const order of orders) {
      if (order.is_invoiced) invoiced.add(order.id);
      if (order.is_invoiced || isAnonymous(order)) continue;
      if (PAYING.includes(name) && order.paid_at === null) paying.add(order.id);
      if (ENDING.includes(name) && !hasAllLeft(order)) leaving.add(order.id);
    }
  }
  const automation =
    paying.size + leaving.size > 0 ? await readSetting(tx, 'invoicesIssuedOn') : 'request';
  const ids = automation === 'request' ? [...invoiced] : [...invoiced, ...paying, ...leaving];
  const last = events.at(-1);
  if (!last || ids.length === 0) return;

  function isDue(order: OrderRow): boolean {
    if (order.is_invoiced) return true;
    if (obstacleToInvoice(order)) return false;
    const hasJustLeft = leaving.has(order.id) && hasAllLeft(order);
    if (automation === 'shipping') return hasJustLeft;
    // A customer on account pays by the invoice, so theirs cannot wait for the payment.
    if (order.paid_at === null) return hasJustLeft && order.payment_method === 'Account';
    return paying.has(order.id);
  }

  const settings = await readSettings(tx);
  const stamp = await dated(tx, { author: THE_SHOP, at: last.at });
  const due = (await lockOrders(tx, ids)).filter(isDue);
  for (const order of due.sort((a, b) => a.number - b.number)) {
    const draft = order.is_invoiced
      ? draftDifference(await loadBilling(tx, order, settings, stamp.day))
      : await draftFirst(tx, order, settings, stamp.day);
    if (draft) await issueDocument(tx, draft, settings, stamp);
  }
};

const isAnonymous = ({ channel, customer_id }: OrderRow): boolean =>
  customer_id === null && (channel === 'counter' || channel === 'kiosk');
