import { z } from 'zod';
import type { CustomerOfOrder } from '@shared/api/people/customers';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import { holdCustomer } from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { lockOrder } from '@server/sales/orders/moves';
import { recordEvent } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { endLinks } from '@server/sales/payments/order-links';
import { viewOrder } from '@server/sales/views/order-view';
import { loadSearchText } from '@server/sales/views/search-text';
import { logActivity } from '@server/store/activity/activity-log';

/** Makes an order a customer's. The order's last step can still be undone. */
export function setCustomer(
  shop: Context,
  id: string,
  request: CustomerOfOrder,
  author: Author,
): Promise<z.input<typeof orderAnswerSchema>> {
  return shop.db.write(async (tx) => {
    const customer = request.customerId ? await holdCustomer(tx, request.customerId) : null;
    const order = await lockOrder(tx, id);
    const { number, customer_id: formerId } = order;
    const what = msg('the customer of order {number}', { number });
    ensureAsLoaded(what, { customerId: formerId }, request);
    const message = msg('Customer saved');
    if (request.customerId === formerId) return { message, order: await viewOrder(tx, order) };
    await ensureMayChange(tx, order, customer);

    // A kiosk's order is called by its name, in public.
    const isCalled =
      order.channel === 'kiosk' && TO_SEND_STATUSES.includes(order.fulfilment_status);
    const columns = {
      customer_id: request.customerId,
      user_id: customer?.user_id ?? null,
      customer_name: isCalled ? order.customer_name : (customer?.name ?? ''),
      customer_email: customer?.email ?? '',
    };
    const changed = { ...order, ...columns };
    await tx
      .updateTable('orders')
      .set({ ...columns, search_text: await loadSearchText(tx, changed) })
      .where('id', '=', id)
      .execute();
    // Also with no former customer: a kiosk shows its pay link to all who pass.
    await endLinks(tx, [id]);

    // These name nobody, so that erasing the former customer need not find them.
    const stamp = { author, at: shop.now() };
    await recordEvent(tx, [changed], { name: 'set_customer' }, stamp);
    const summary = msg('Changed the customer of order {number}', { number });
    await logActivity(tx, { area: 'orders', summary, orderId: id }, stamp);
    return { message, order: await viewOrder(tx, changed) };
  });
}

async function isErased(db: Reader, { id }: OrderRow): Promise<boolean> {
  const erased = db.selectFrom('erased_orders').select('id').where('id', '=', id);
  return (await erased.executeTakeFirst()) !== undefined;
}

async function ensureMayChange(
  db: Reader,
  order: OrderRow,
  customer: CustomerRow | null,
): Promise<void> {
  const { number } = order;
  // The new customer could download it.
  if (order.is_invoiced && (order.customer_id || (await isErased(db, order)))) {
    const obstacle = msg('Order {number} has an invoice that names its customer', { number });
    throw new Refusal('move_not_allowed', obstacle);
  }
  if (!customer && order.channel !== 'counter' && order.channel !== 'kiosk') {
    throw new Refusal('move_not_allowed', msg('Order {number} needs a customer', { number }));
  }
  if (order.is_sample) {
    throw new Refusal('move_not_allowed', msg('Order {number} is a sample', { number }));
  }
}
