import { nameInvoice } from '@shared/orders/word-invoice';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import { newId } from '@server/platform/db/ids/ids';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { unindexed } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import { recipientOf } from '@server/sales/orders/recipient';
import { logActivity } from '@server/store/activity/activity-log';
import { queueMail } from '@server/store/outbox/queue-mail';
import { readSetting } from '@server/store/settings/stored-settings';
import { getInvoiceFor } from './invoice-files';

/** Queues a document for its order's address, however often it has been sent before. */
export function sendInvoice(shop: Context, id: string, staff: Account): Promise<Phrase> {
  const at = shop.now();
  return shop.db.write(async (tx) => {
    const { invoice, order } = await getInvoiceFor(tx, id, staff);
    if (!(await readSetting(tx, 'mail')))
      throw new Refusal('mail_not_set_up', msg('To send invoices, set up e-mail in Settings.'));
    const recipient = recipientOf(order);
    // One that still waits would be the same message twice.
    await tx
      .deleteFrom('outbox')
      .where('order_id', '=', order.id)
      .where('invoice_id', '=', id)
      .where(unindexed(isOneOf('status', ['waiting', 'failed'])))
      .execute();
    const about = { order_id: order.id, invoice_id: id, recipient };
    await queueMail(tx, [{ ...about, id: newId(), kind: 'invoice', due_at: at }], at);
    const document = nameInvoice(invoice);
    const summary = msg('{document} was mailed to the customer of order {number}', {
      document,
      number: order.number,
    });
    await logActivity(tx, { area: 'orders', summary, orderId: order.id }, { author: staff, at });
    return msg('{document} will be sent to {recipient}', { document, recipient });
  });
}
