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
  const { sales } = await db
    .selectFrom('orders')
    .select((eb) => eb.fn.sum<number | null>('total_price').as('sales'))
    .where('payment_status', 'in', PAID_STATUSES)
    // Sample orders may date from before the shop chose its currency.
    .where('currency', '=', currency)
    .executeTakeFirstOrThrow();

  return {
    users: [{ numUsers: await count('users') }],
    orders: [{ numOrders: await count('orders'), totalSales: toMajor(sales ?? 0, currency) }],
    products: [{ numProducts: await count('products') }],
  };
}
