import { z } from 'zod';
import {
  guestOrderAnswerSchema,
  type GuestAttempt,
  type GuestAttemptOutcome,
  type GuestOrder,
} from '@shared/api/selling/guest-orders';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { emailKey } from '@shared/text/email-key';
import { DAY_MS } from '@shared/time/durations';
import type { Language } from '@shared/words/languages';
import { msg } from '@shared/words/phrase';
import { customerOfAccount, customerOfGuest } from '@server/people/customers/buyers';
import { findUserByEmail } from '@server/people/users/accounts';
import { isEmailProven } from '@server/people/users/resets/email-proof';
import type { Context, EnvContext } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { closeKey, type Repeatable } from '@server/platform/requests/idempotency';
import { digestOf, newToken } from '@server/platform/requests/tokens';
import type { OrderRow } from '@server/sales/orders/tables';
import { findOrderLinkHolder, issueOrderLink } from '@server/sales/payments/order-links';
import { lookUpOrders } from '@server/sales/views/find-orders';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { checkOut, type Placing } from '@server/selling/checkout/place-order';
import { holdSettings } from '@server/selling/checkout/store-order';
import { ensureGuestMayHold } from '@server/selling/checkout/unpaid-limits';
import { ensureSellsOn } from '@server/selling/checkout/ways-of-selling';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { storedKeyOf, tokenFrom } from './guest-keys';
import { withoutAccount } from './hide-account';

/** After this, an order that is still unpaid no longer counts against its guest. */
const COUNTED_MS = 30 * DAY_MS;

export interface GuestRequest {
  language: Language;
  /** The caller's network address. */
  network: string;
  /** With its key as it was sent. */
  repeatable: Repeatable | null;
}

type StoredAnswer = z.input<typeof orderAnswerSchema> & { seed: string };

/** The answer is the same whether or not the e-mail address has an account. */
export async function placeGuestOrder(
  shop: EnvContext,
  newOrder: GuestOrder,
  { language, network, repeatable }: GuestRequest,
): Promise<z.input<typeof guestOrderAnswerSchema>> {
  const at = shop.now();
  const key = repeatable?.key;
  const request = repeatable && {
    ...repeatable,
    ...storedKeyOf({ email: newOrder.email, key: repeatable.key }, network),
  };
  const { seed, ...answer } = await shop.db.write((tx) =>
    onceForOrder(tx, request, at, async (): Promise<StoredAnswer> => {
      const order = await createGuestOrder(tx, newOrder, { language, network, at, env: shop.env });
      const seed = newToken();
      await issueOrderLink(tx, order.id, at, tokenFrom(seed, key));
      return { message: msg('Order placed'), order: await viewOrder(tx, order), seed };
    }),
  );
  return { ...answer, order: withoutAccount(answer.order), token: tokenFrom(seed, key) };
}

/** Ends the doubt about a guest's order whose answer was lost, without placing it. */
export async function closeGuestAttempt(
  shop: Context,
  attempt: GuestAttempt,
  network: string,
): Promise<GuestAttemptOutcome> {
  const { db, now } = shop;
  const closed = await db.write((tx) => closeKey(tx, storedKeyOf(attempt, network), now()));
  const token = closed ? tokenFrom((closed as StoredAnswer).seed, attempt.key) : null;
  // The key opens no more than its link, which staff may have ended.
  const holder = token && (await findOrderLinkHolder(shop, token));
  const [order] = holder ? await lookUpOrders(db.read, [holder.orderId]) : [];
  return order ? { order: withoutAccount(order), token } : { order: null, token: null };
}

function ensureTakesGuests(settings: StoredSettings): void {
  ensureSellsOn(settings, 'web');
  if (!settings.allowsGuests) {
    throw new Refusal('selling_off', msg('This shop takes no orders from guests. Please sign in.'));
  }
}

async function createGuestOrder(
  tx: Transaction,
  { email, name: given, ...newOrder }: GuestOrder,
  placing: Placing & { network: string },
): Promise<OrderRow> {
  const { network, at } = placing;
  const settings = await holdSettings(tx);
  ensureTakesGuests(settings);
  // Waits for a proof of the address that is under way, which would otherwise miss this order.
  await tx.lock('accounts', 'shared');
  const user = await findUserByEmail(tx, email);
  await ensureGuestMayHold(tx, settings, { userId: user?.id, email, network }, newOrder, at);

  const address = newOrder.billingAddress ?? newOrder.shippingAddress;
  const name = given || (address?.fullName ?? email);
  const owner = user && (await isEmailProven(tx, user)) ? user : null;
  const { shippingAddress } = newOrder;
  const record = owner
    ? await customerOfAccount(tx, owner, at)
    : await customerOfGuest(
        tx,
        {
          name,
          email,
          phone: shippingAddress?.phone,
          addresses: shippingAddress ? [shippingAddress] : [],
        },
        at,
      );

  // Anyone can type an address, so the record's exemption from tax does not apply.
  const buyer = {
    customer: { id: owner?.id ?? null, name, email },
    customerId: record.id,
    isGuest: true,
  };
  const order = await checkOut(tx, settings, newOrder, buyer, {
    ...placing,
    author: { id: null, name },
  });
  await tx.insertAll('guest_orders', [
    {
      order_id: order.id,
      email_key: emailKey(email),
      network: digestOf(network),
      expires_at: at + COUNTED_MS,
    },
  ]);
  return order;
}
