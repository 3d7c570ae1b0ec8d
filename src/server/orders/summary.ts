import { toMajor } from '@shared/money';
import { PAID_STATUSES } from '@shared/order-terms';
import type { Summary } from '@shared/schemas/orders';
import type { Reader } from '../db/database';
import { readSettings } from '../settings/stored-settings';

export async function getSummary(db: Reader): Promise<Summary> {
  async function count(table: 'users' | 'orders' | 'products'): Promise<number> {
    const counted = db.selectFrom(table).select((eb) => eb.fn.countAll<number>().as('rows'));
    return (await counted.executeTakeFirstOrThrow()).rows;
  }

  const { currency } = await readSettings(db);
  const paid = db
    .selectFrom('orders')
    .where('payment_status', 'in', PAID_STATUSES)
    // Sample orders may date from before the shop chose its currency.
    .where('currency', '=', currency);
  const { taken } = await paid
    .select((eb) => eb.fn.sum<number | null>('total_price').as('taken'))
    .executeTakeFirstOrThrow();
  const { refunded } = await paid
    .innerJoin('refunds', 'refunds.order_id', 'orders.id')
    .select((eb) => eb.fn.sum<number | null>('amount').as('refunded'))
    .where('refunds.status', '=', 'completed')
    .executeTakeFirstOrThrow();
  const sales = (taken ?? 0) - (refunded ?? 0);

  return {
    users: [{ numUsers: await count('users') }],
    orders: [{ numOrders: await count('orders'), totalSales: toMajor(sales, currency) }],
    products: [{ numProducts: await count('products') }],
  };
}
