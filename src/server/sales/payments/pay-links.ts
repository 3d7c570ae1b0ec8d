import type { PayLink } from '@shared/api/sales/payments';
import { payLinkPath } from '@shared/text/links';
import { toMoment } from '@shared/time/dates';
import { MINUTE_MS } from '@shared/time/durations';
import type { LinkHolder } from '@server/platform/access/callers';
import type { Context, ListeningContext } from '@server/platform/context';
import { stampColumns, type Author } from '@server/platform/requests/author';
import { digestOf, newToken } from '@server/platform/requests/tokens';
import { addressForPhones } from '@server/store/settings/shop-address';

/** Long enough to find a card and sign in at PayPal. */
const LINK_MS = 30 * MINUTE_MS;

export async function issuePayLink(
  shop: ListeningContext,
  orderId: string,
  author: Author,
): Promise<PayLink> {
  const token = newToken();
  const at = shop.now();
  const link = { token_digest: digestOf(token), order_id: orderId, expires_at: at + LINK_MS };
  await shop.db.write((tx) =>
    tx
      .insertInto('pay_links')
      .values({ ...link, ...stampColumns({ author, at }) })
      .execute(),
  );
  const address = await addressForPhones(shop);
  const url = address && address + payLinkPath(orderId, token);
  return { token, url, expiresAt: toMoment(link.expires_at) };
}

export async function findPayLinkHolder(shop: Context, token: string): Promise<LinkHolder | null> {
  const link = await shop.db.read
    .selectFrom('pay_links')
    .select(['order_id as orderId', 'author_id as id', 'author_name as name'])
    .where('token_digest', '=', digestOf(token))
    .where('expires_at', '>', shop.now())
    .executeTakeFirst();
  return link ? { ...link, role: 'link_holder', isLasting: false } : null;
}
