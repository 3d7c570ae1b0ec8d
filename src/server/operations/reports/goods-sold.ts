import type { z } from 'zod';
import type { salesReportSchema } from '@shared/api/operations/reports';
import { FREE_PRICE_ID } from '@shared/api/sales/order-terms';
import { toMajor } from '@shared/money/money';
import { msg, type Words } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { Reader } from '@server/platform/db/database';
import type { TimeRange } from '@server/platform/db/derived/tallies/read-tally';
import { postedEntries } from '@server/sales/books/posted-entries';
import { dayOfNumber } from '@server/sales/books/rollup';
import { findBestSellers, largestFirst, selectGoods, type Goods } from './best-sellers';
import { BY_DAY, fromRollup } from './read-rollup';

export async function sumGoodsSold(
  db: Reader,
  days: TimeRange,
  currency: string,
): Promise<Pick<z.input<typeof salesReportSchema>, 'categories' | 'topProducts'>> {
  const figuresOf = ({ count, net }: Goods) => ({ units: count, net: toMajor(net, currency) });
  const categories = (await selectGoods(db, 'category', days).execute())
    .filter(({ count, net }) => count !== 0 || net !== 0)
    .sort(largestFirst);

  const bestSellers = await findBestSellers(db, days, categories[0]?.net ?? 0);
  const topProducts = bestSellers.map(async (goods) => ({
    _id: goods.name,
    name: await nameOf(db, goods.name, days),
    ...figuresOf(goods),
  }));
  return {
    categories: categories.map((goods) => ({ category: goods.name, ...figuresOf(goods) })),
    topProducts: await Promise.all(topProducts),
  };
}

/** A product as its last sale of those days names it, since it may have been renamed or deleted. */
async function nameOf(db: Reader, productId: string, days: TimeRange): Promise<Words> {
  if (productId === FREE_PRICE_ID) return msg('Free-price items');
  const { at } = await fromRollup(db, 'product', days, BY_DAY)
    .select(({ fn }) => fn.max('at').as('at'))
    .where('name', '=', productId)
    .where((eb) => eb('net', '>', 0).or('count', '>', 0))
    .executeTakeFirstOrThrow();
  const line = await db
    .selectFrom(postedEntries)
    .select(['name', 'options'])
    .where('day', '=', dayOfNumber(at))
    .where('kind', 'in', ['sale', 'change'])
    .where('product_id', '=', productId)
    .orderBy('created_at', 'desc')
    .orderBy('posting_id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return line ? labelOfRow(line) : '';
}
