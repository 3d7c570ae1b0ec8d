import { contentOf } from '@server/sales/invoices/tables';
import { bodyOf } from '../server/api-client';
import { faultsIn } from './order-rules';
import { startRefundShop } from './paypal/refund-shop';

/** A shop with an unpaid order of 50.00: one product of 40.00, and shipping. */
export async function startInvoiceShop(settings = {}, options = {}) {
  const shop = await startRefundShop({ settings, ...options });
  const { admin, db } = shop;
  const issue = (order, body = undefined, headers = {}) =>
    admin.post(`/api/orders/${order._id}/invoices`, body, headers);
  return {
    ...shop,
    issue,
    invoice: (order, body = undefined) => bodyOf(issue(order, body)),
    documentsOf: (order) => bodyOf(admin.get(`/api/orders/${order._id}/invoices`)),
    /** What the order's documents say, oldest first. */
    async contentsOf(order) {
      const own = db.selectFrom('invoices').select('content').where('order_id', '=', order._id);
      return (await own.orderBy('number').execute()).map(contentOf);
    },
    change: (changes) => bodyOf(admin.put('/api/settings', changes)),
    faults: () => faultsIn(shop.server.shop.db),
  };
}
