import { expect, onTestFinished } from 'vitest';
import { stockroomOf } from '../catalogue/stockroom';
import { faultsIn } from './order-rules';
import { parcelsBy } from './parcels';
import { startRefundShop } from './paypal/refund-shop';

/**
 * A shop whose unpaid order 1002 is for three cups of 10.00: 44.50 with tax and shipping. The test
 * fails unless the shop adds up at its end.
 */
export async function startParcelShop(cupFields = {}) {
  const shop = await startRefundShop({ settings: { taxRate: 15 } });
  const cup = await shop.addProduct({ name: 'Cup', ...cupFields });
  const order = await shop.addOrder(cup, { quantity: 3 });
  onTestFinished(async () => expect(await faultsIn(shop.server.shop.db)).toEqual([]));
  return { ...shop, ...parcelsBy(shop.admin), room: stockroomOf(shop.admin), cup, order };
}
