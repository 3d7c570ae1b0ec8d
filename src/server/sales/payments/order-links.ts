import type { OrderLink, OrderLinkRequest } from '@shared/api/sales/payments';
import { orderLinkPath } from '@shared/text/links';
import { msg } from '@shared/words/phrase';
import type { LinkHolder } from '@server/platform/access/callers';
import type { Context, ListeningContext } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { isAmong } from '@server/platform/db/query/is-among';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import { digestOf, newToken } from '@server/platform/requests/tokens';
import { recipientOf } from '@server/sales/orders/recipient';
import type { OrderRow } from '@server/sales/orders/tables';
import { logActivity } from '@server/store/activity/activity-log';
import { queueMail } from '@server/store/outbox/queue-mail';
import { addressForPhones } from '@server/store/settings/shop-address';
import { readSettings } from '@server/store/settings/stored-settings';

/**
 * Gives the token of a lasting link to one order. Only its digest is kept, so each call makes a
 * new link, and the earlier ones go on working. `orderLinkPath` makes an address of it.
 */
export async function issueOrderLink(
  tx: Transaction,
  orderId: string,
  at: number,
  token = newToken(),
): Promise<string> {
  await tx.insertAll('order_links', [
    { token_digest: digestOf(token), order_id: orderId, created_at: at },
  ]);
  return token;
}

/** Whoever holds the link acts in the customer's name. */
export async function findOrderLinkHolder(
  shop: Context,
  token: string,
): Promise<LinkHolder | null> {
  const link = await shop.db.read
    .selectFrom('order_links')
    .innerJoin('orders', 'orders.id', 'order_links.order_id')
    .select(['order_id as orderId', 'customer_name as name'])
    .where('token_digest', '=', digestOf(token))
    .executeTakeFirst();
  return link ? { ...link, id: null, role: 'link_holder', isLasting: true } : null;
}

/** Makes a link for staff to pass on. With `send`, the customer is mailed one too. */
export async function shareOrderLink(
  shop: ListeningContext,
  order: OrderRow,
  { send }: OrderLinkRequest,
  author: Author,
): Promise<OrderLink> {
  const at = shop.now();
  const token = await shop.db.write(async (tx) => {
    if (send) await queueLink(tx, order, at);
    const { number } = order;
    const summary = send
      ? msg('Mailed the customer a link to order {number}', { number })
      : msg('Made a link to order {number}', { number });
    await logActivity(tx, { area: 'orders', summary, orderId: order.id }, { author, at });
    return issueOrderLink(tx, order.id, at);
  });
  const address = await addressForPhones(shop, 'https');
  const url = address && address + orderLinkPath(order.id, token);
  return { token, url, sentTo: send ? order.customer_email : null };
}

async function queueLink(tx: Transaction, order: OrderRow, at: number): Promise<void> {
  const { mail, publicUrl } = await readSettings(tx);
  if (!mail || !publicUrl) {
    throw new Refusal(
      'mail_not_set_up',
      msg("To mail a link, set up e-mail and the shop's public address in Settings."),
    );
  }

  const about = { order_id: order.id, recipient: recipientOf(order), due_at: at };
  await queueMail(tx, [{ ...about, id: newId(), kind: 'order_link' }], at);
}

/** Whoever was given a link to these orders can no longer open them. */
export async function endLinks(tx: Transaction, orderIds: string[]): Promise<void> {
  const ofOrders = isAmong(tx, 'order_id', orderIds);
  await tx.deleteFrom('pay_links').where(ofOrders).execute();
  const ended = tx.deleteFrom('order_links').where(ofOrders).returning('token_digest');
  await tx.insertAll('ended_links', await ended.execute());
}

export async function revokeLinks(
  { db, now }: Context,
  order: OrderRow,
  author: Author,
): Promise<void> {
  await db.write(async (tx) => {
    await endLinks(tx, [order.id]);
    const summary = msg('Ended all links to order {number}', { number: order.number });
    await logActivity(tx, { area: 'orders', summary, orderId: order.id }, { author, at: now() });
  });
}
