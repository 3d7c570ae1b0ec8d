import type { Summary } from '@shared/api/sales/orders';
import { toMajor } from '@shared/money/money';
import { countProducts } from '@server/catalogue/listing/product-filter';
import { USER_LIST } from '@server/people/users/manage-users';
import type { Reader } from '@server/platform/db/database';
import { countList } from '@server/platform/db/derived/tallies/counted-lists';
import { countTallied } from '@server/sales/orders/lists/narrowing';
import { readSettings } from '@server/store/settings/stored-settings';
import { fromRollup, sumOfFigure } from './read-rollup';

export async function getSummary(db: Reader): Promise<Summary> {
  const { currency } = await readSettings(db);
  const { net } = await fromRollup(db, 'channel')
    .select(sumOfFigure('net'))
    .executeTakeFirstOrThrow();

  return {
    users: [{ numUsers: await countList(db, USER_LIST) }],
    orders: [{ numOrders: await countTallied(db), totalSales: toMajor(net, currency) }],
    products: [{ numProducts: await countProducts(db, {}) }],
  };
}
