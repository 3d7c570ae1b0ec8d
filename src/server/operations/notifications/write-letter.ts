import { PACKED_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { emailKey } from '@shared/text/email-key';
import { isoDay } from '@shared/time/dates';
import { HOUR_MS } from '@shared/time/durations';
import type { Language } from '@shared/words/languages';
import { issueProofCode } from '@server/people/users/resets/email-proof';
import { issueResetCode } from '@server/people/users/resets/reset-codes';
import { issueMailedCode } from '@server/people/users/invitation-codes';
import type { EnvContext } from '@server/platform/context';
import { loadRequests } from '@server/sales/changes/returns/request-rows';
import { viewReturns } from '@server/sales/changes/returns/return-view';
import type { InvoiceDrawingContext } from '@server/sales/invoices/pdf/invoice-drawer';
import { contentOf } from '@server/sales/invoices/tables';
import { findDetail } from '@server/sales/orders/order-history';
import { getDeadline } from '@server/sales/orders/payment-deadlines';
import { issueOrderLink } from '@server/sales/payments/order-links';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import { viewOrder } from '@server/sales/views/order-view';
import type { Outgoing } from '@server/store/outbox/outbox-turns';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { invitationLetter, proofLetter, resetLetter } from './letters/account-letters';
import { outForDeliveryLetter, readyLetter, shippedLetter } from './letters/delivery-letters';
import { invoiceLetter } from './letters/invoice-letter';
import { editLetter } from './letters/edit-letter';
import { writeIn, type Letterhead, type WrittenLetter } from './letters/letter';
import { confirmationLetter, linkLetter, refundLetter } from './letters/order-letters';
import { answerLetter, returnLetter } from './letters/return-letters';

/** Whoever asked for a code longer ago than this has stopped waiting for it. */
const RESET_REQUEST_MS = HOUR_MS;

export const isAboutAccount = ({ kind }: Outgoing): boolean =>
  kind === 'password_reset' || kind === 'email_proof' || kind === 'invitation';

/** What the message says as things stand now, or null if there is no longer anything to say. */
export async function writeLetter(
  shop: EnvContext & InvoiceDrawingContext,
  { name, language, country, timeZone, publicUrl, bankDetails }: StoredSettings,
  message: Outgoing,
): Promise<WrittenLetter | null> {
  const today = isoDay(shop.now(), timeZone);
  const head: Letterhead = { shopName: name, timeZone, today, country, publicUrl, bankDetails };
  return isAboutAccount(message)
    ? writeAboutAccount(shop, head, language, message)
    : writeAboutOrder(shop, head, message);
}

async function writeAboutAccount(
  shop: EnvContext,
  head: Letterhead,
  language: Language,
  message: Outgoing,
): Promise<WrittenLetter | null> {
  const { country } = head;
  if (message.kind === 'password_reset' || message.kind === 'email_proof') {
    const [issue, write] =
      message.kind === 'email_proof'
        ? [issueProofCode, proofLetter]
        : [issueResetCode, resetLetter];
    if (shop.now() - message.created_at > RESET_REQUEST_MS) return null;
    const code = await shop.db.write((tx) => issue(tx, message.recipient, shop.now()));
    if (code === null) return null;
    const locale = { language: message.language ?? language, country };
    return writeIn(locale, () => write(head, message.recipient, code));
  }

  const invitation = await shop.db.write((tx) =>
    issueMailedCode(tx, message.recipient, shop.now()),
  );
  if (!invitation) return null;
  const locale = { language: invitation.user.language ?? language, country };
  return writeIn(locale, () => invitationLetter(head, invitation));
}

async function writeAboutOrder(
  shop: EnvContext & InvoiceDrawingContext,
  head: Letterhead,
  message: Outgoing,
): Promise<WrittenLetter | null> {
  const { country, publicUrl } = head;
  const { read } = shop.db;
  const row = await read
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', message.order_id)
    .executeTakeFirst();
  // The order may have been given to another customer since.
  if (!row || emailKey(row.customer_email) !== emailKey(message.recipient)) return null;
  // Made only now, so that the outbox holds no token.
  if (publicUrl && (row.user_id === null || message.kind === 'order_link'))
    head.linkToken = await shop.db.write((tx) => issueOrderLink(tx, row.id, shop.now()));
  const order = await viewOrder(read, row);
  const locale = { language: order.language, country };
  if (message.kind === 'refund') {
    const refund = order.refunds.find(({ _id }) => _id === message.refund_id);
    return refund ? writeIn(locale, () => refundLetter(head, order, refund)) : null;
  }
  if (message.kind === 'invoice') return withInvoice(shop, head, order, message);
  if (order.fulfilmentStatus === 'cancelled') return null;
  if (message.kind === 'order_link') return writeIn(locale, () => linkLetter(head, order));
  if (message.kind === 'edited') {
    const changes = await findDetail(read, row.id, 'edit', message.step_id);
    return changes && writeIn(locale, () => editLetter(head, order, changes));
  }
  if (message.kind === 'return') {
    const taken = (await viewReturns(read, row, false)).find(({ _id }) => _id === message.step_id);
    return taken ? writeIn(locale, () => returnLetter(head, order, taken)) : null;
  }
  if (message.kind === 'return_accepted' || message.kind === 'return_declined') {
    const request = (await loadRequests(read, row.id)).find(({ _id }) => _id === message.step_id);
    const isNews =
      request?.status === (message.kind === 'return_accepted' ? 'accepted' : 'declined');
    return isNews ? writeIn(locale, () => answerLetter(head, order, request)) : null;
  }
  if (message.kind === 'confirmation') {
    const deadline = await getDeadline(shop, row.id);
    return writeIn(locale, () => confirmationLetter(head, order, deadline));
  }
  const isStopped = order.isOnHold || order.isCancelling || order.paymentStatus === 'refunded';
  if (message.kind === 'ready_to_collect') {
    const isWaiting = PACKED_STATUSES.includes(order.fulfilmentStatus) && !isStopped;
    return isWaiting ? writeIn(locale, () => readyLetter(head, order)) : null;
  }

  const sent = (await loadShipments(read, [row])).filter(
    (one) => one.shipped_at !== null && one.shipped_step_id === message.step_id,
  );
  const parcels = order.shipments.filter(({ _id }) => sent.some(({ id }) => id === _id));
  if (message.kind === 'out_for_delivery') {
    const isUnderWay = !isStopped && parcels.some(({ status }) => status === 'shipped');
    return isUnderWay ? writeIn(locale, () => outForDeliveryLetter(head, order, parcels)) : null;
  }
  return parcels.length > 0 ? writeIn(locale, () => shippedLetter(head, order, parcels)) : null;
}

async function withInvoice(
  shop: InvoiceDrawingContext,
  head: Letterhead,
  order: Order,
  message: Outgoing,
): Promise<WrittenLetter> {
  const invoice = await shop.db.read
    .selectFrom('invoices')
    .select('content')
    .where('id', '=', message.invoice_id)
    .executeTakeFirstOrThrow();
  const content = contentOf(invoice);
  const { name, bytes } = await shop.invoiceDrawer.draw(invoice);
  return {
    ...writeIn(content.locale, () => invoiceLetter(head, order, content)),
    attachments: [{ filename: name, content: Buffer.from(bytes) }],
  };
}
