import { z } from 'zod';
import { trackingSchema, webAddress } from '@shared/api/sales/tracking';
import { t } from '@shared/words/say';
import { callShop } from '../shop/call-shop';
import type { Send } from '../shop/shop-link';

const trackedOrder = z.object({
  shipments: z.array(z.object({ tracking: trackingSchema.nullable() })),
});

/** The link that the shop itself has for a parcel of an order, if the signed-in user may see that order. */
export async function fetchTrackingLink(
  send: Send,
  { orderId, number }: { orderId: string; number: string },
  token: string | undefined,
): Promise<string> {
  const path = `/api/orders/${encodeURIComponent(orderId)}`;
  const answer = await callShop(send, { method: 'GET', path, token }).catch(() => null);
  const parcels = trackedOrder.safeParse(answer).data?.shipments;
  const parcel = parcels?.findLast(({ tracking }) => tracking?.number === number);
  const link = webAddress.safeParse(parcel?.tracking?.url);
  if (!link.success) throw new Error(t('This order has no tracking link.'));
  return link.data;
}
