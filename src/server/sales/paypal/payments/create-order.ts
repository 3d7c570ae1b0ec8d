import type { PayPalOrderId } from '@shared/api/sales/payments';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { selectLines } from '@server/sales/books/order-books';
import { isItem } from '@server/sales/orders/is-goods';
import type { OrderRow } from '@server/sales/orders/tables';
import { blamesAccount } from '@server/sales/paypal/api/account-problems';
import type { PayPalClient } from '@server/sales/paypal/api/client';
import { PayPalFailure } from '@server/sales/paypal/api/failure';
import { orderRequestOf, type Purchase } from '@server/sales/paypal/api/order-request';
import { shippingOf } from '@server/sales/paypal/api/shipping';
import { readSettings } from '@server/store/settings/stored-settings';
import { DUPLICATE } from './duplicate-invoice';

/** PayPal's refusal of an address, which can come as late as the capture. */
export const ADDRESS_REFUSED = 'SHIPPING_ADDRESS_INVALID';

/** Whether PayPal has refused the order's present address at a capture. */
async function wasAddressRefused(db: Reader, order: OrderRow): Promise<boolean> {
  const refusal = await db
    .selectFrom('paypal_attempts')
    .select('id')
    .where('order_id', '=', order.id)
    .where('shipping_address', '=', order.shipping_address)
    .where('problem', '=', ADDRESS_REFUSED)
    .executeTakeFirst();
  return refusal !== undefined;
}

/** PayPal has many names for a fault in an address, and some say only that a field is wrong. */
const mayBlameAddress = (failure: PayPalFailure): boolean =>
  [400, 422].includes(failure.facts.status ?? 0) &&
  failure.facts.issue !== DUPLICATE &&
  !blamesAccount(failure);

/** Gives PayPal the address, fixed. If it will not have that, the shopper can still pay without. */
export async function createOrder(
  { db }: Context,
  paypal: PayPalClient,
  order: OrderRow,
): Promise<{ created: PayPalOrderId | PayPalFailure; hasAddress: boolean }> {
  const purchase = await purchaseOf(db.read, order);
  const shipping = order.delivery_kind === 'pickup' ? null : shippingOf(order, order.currency);
  if (shipping && !(await wasAddressRefused(db.read, order))) {
    const created = await paypal.createOrder(orderRequestOf({ ...purchase, shipping }));
    if (!(created instanceof PayPalFailure && mayBlameAddress(created))) {
      return { created, hasAddress: true };
    }
  }
  return { created: await paypal.createOrder(orderRequestOf(purchase)), hasAddress: false };
}

export async function countCaptures(db: Reader, order: OrderRow): Promise<number> {
  const captures = db
    .selectFrom('paypal_attempts')
    .select('id')
    .where('order_id', '=', order.id)
    .where((eb) =>
      eb('capture_id', 'is not', null).or(
        eb('status', '=', 'given_up').and('problem', '=', DUPLICATE),
      ),
    );
  return (await captures.execute()).length;
}

async function purchaseOf(db: Reader, order: OrderRow): Promise<Purchase> {
  return {
    shopName: (await readSettings(db)).name,
    order,
    lines: (await selectLines(db, [order.id])).filter(isItem),
    earlierCaptures: await countCaptures(db, order),
  };
}
