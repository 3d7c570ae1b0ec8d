import type { Order } from '@shared/api/sales/orders';
import type { Slips } from '@shared/api/sales/shipments';
import { sumOf } from '@shared/lists/sums';
import { http } from '@renderer/lib/http/http';

/** Tells the server that these orders are packed as they stand, so that it counts nothing more as shipped. */
export async function noteSlips(orders: Order[]): Promise<void> {
  const slips = orders.map(({ _id, orderItems }) => {
    const missing = sumOf(orderItems, 'missingQuantity');
    return {
      orderId: _id,
      units: missing > 0 ? sumOf(orderItems, 'quantityToShip') - missing : null,
    };
  });
  await http.post('/api/orders/slips', { slips } satisfies Slips);
}
