import type { z } from 'zod';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import type { KioskOrder, PhoneLink } from '@shared/api/selling/kiosk';
import { MINUTE_MS } from '@shared/time/durations';
import { msg } from '@shared/words/phrase';
import { authorOf } from '@server/people/devices/manage-devices';
import type { CallingDevice } from '@server/platform/access/callers';
import type { Context, EnvContext, ListeningContext } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import type { Repeatable } from '@server/platform/requests/idempotency';
import type { OrderRow } from '@server/sales/orders/tables';
import { issuePayLink } from '@server/sales/payments/pay-links';
import { ensurePayableByPayPal } from '@server/sales/paypal/payments/offer-payment';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { lockLines } from '@server/selling/checkout/order-lines';
import { ensurePricesAsLoaded } from '@server/selling/checkout/prices-as-loaded';
import { holdSettings, storeOrder, type OrderDraft } from '@server/selling/checkout/store-order';
import { ensureSellsOn } from '@server/selling/checkout/ways-of-selling';

/** A kiosk that was switched off before it let go of an order loses it after this long. */
const IN_HAND_MS = 30 * MINUTE_MS;

/** Places an order to be collected, which becomes the one that the kiosk has in hand. */
export function placeKioskOrder(
  shop: Context,
  kiosk: CallingDevice,
  {
    orderItems,
    name,
    paymentMethod,
    language,
    ...shownTotal
  }: KioskOrder & Pick<OrderDraft, 'language'>,
  request: Repeatable | null,
): Promise<z.input<typeof orderAnswerSchema>> {
  const stamp = { author: authorOf(kiosk), at: shop.now() };
  return shop.db.write((tx) =>
    onceForOrder(tx, request, stamp.at, async () => {
      const settings = await holdSettings(tx);
      ensureSellsOn(settings, 'kiosk');
      const draft: OrderDraft = {
        channel: 'kiosk',
        language,
        customer: { id: null, name, email: '' },
        lines: await lockLines(tx, orderItems),

        paymentMethod,
        shownTotal,
      };
      const order = await storeOrder(tx, settings, draft, stamp);
      ensurePricesAsLoaded(orderItems, draft.lines, settings.currency);
      await setOrderInHand(tx, kiosk, order.id);
      return { message: msg('Order placed'), order: await viewOrder(tx, order) };
    }),
  );
}

export async function setOrderInHand(
  tx: Transaction,
  kiosk: CallingDevice,
  order_id: string | null,
): Promise<void> {
  await tx.updateTable('devices').set({ order_id }).where('id', '=', kiosk.id).execute();
}

export function getOrderInHand(shop: Context, kiosk: CallingDevice): Promise<OrderRow> {
  return shop.db.read
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', kiosk.order_id ?? '')
    .where('created_at', '>', shop.now() - IN_HAND_MS)
    .executeTakeFirstOrThrow(() => notFound('order'));
}

export async function linkForPhone(
  shop: EnvContext & ListeningContext,
  kiosk: CallingDevice,
): Promise<PhoneLink> {
  const order = await getOrderInHand(shop, kiosk);
  await ensurePayableByPayPal(shop, order);
  const { url, expiresAt } = await issuePayLink(shop, order.id, authorOf(kiosk));
  if (url === null) {
    throw new Refusal(
      'paypal_not_offered',
      msg('Phones cannot reach this shop. Pay at the counter.'),
    );
  }
  return { url, expiresAt };
}
