import { z } from 'zod';
import { webAddress } from '@shared/schemas/tracking';

const trackedOrder = z.object({ tracking: z.object({ url: webAddress }) });

/** The link that the shop itself has for an order, if the signed-in user may see that order. */
export async function fetchTrackingLink(
  serverUrl: string,
  orderId: string,
  token = '',
): Promise<string> {
  const answer = await fetch(new URL(`/api/orders/${encodeURIComponent(orderId)}`, serverUrl), {
    headers: { authorization: `Bearer ${token}` },
  });
  const order = trackedOrder.safeParse(await answer.json().catch(() => null));
  if (!order.success) throw new Error('This order has no tracking link.');
  return order.data.tracking.url;
}
