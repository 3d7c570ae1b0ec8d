import { sql } from 'kysely';
import { toMajor } from '@shared/money';
import type { Summary } from '@shared/schemas/orders';
import type { Reader } from '../db/database';
import { countList, tallied } from '../db/tallies/read-tally';
import { countProducts } from '../products/product-filter';
import { readSettings } from '../settings/stored-settings';
import { countTallied } from './order-filter';

export async function getSummary(db: Reader): Promise<Summary> {
  const { currency } = await readSettings(db);
  const { sales } = await db
    .selectFrom(tallied('takings'))
    .select(sql<number>`coalesce(sum(total), 0)`.as('sales'))
    // Sample orders may date from before the shop chose its currency.
    .where('currency', '=', currency)
    .executeTakeFirstOrThrow();

  return {
    users: [{ numUsers: await countList(db, 'users') }],
    orders: [{ numOrders: await countTallied(db), totalSales: toMajor(sales, currency) }],
    products: [{ numProducts: await countProducts(db, {}) }],
  };
}
