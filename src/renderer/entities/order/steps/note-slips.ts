import type { Order } from '@shared/api/sales/orders';
import type { Slips } from '@shared/api/sales/shipments';
import { sumOver } from '@shared/lists/sums';
import { unitsAtHand } from '@shared/orders/count-units';
import { http } from '@renderer/lib/http/http';

/** Tells the server that these orders are packed as they stand, so that it counts nothing more as shipped. */
export async function noteSlips(orders: Order[]): Promise<void> {
  const slips = orders.map(({ _id, orderItems }) => {
    const isShort = orderItems.some((item) => item.missingQuantity > 0);
    return { orderId: _id, units: isShort ? sumOver(orderItems, unitsAtHand) : null };
  });
  await http.post('/api/orders/slips', { slips } satisfies Slips);
}
