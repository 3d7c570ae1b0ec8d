import { setImmediate as nextTurn } from 'node:timers/promises';
import { toMajor } from '@shared/money';
import { FREE_PRICE_ID } from '@shared/order-terms';
import type { SalesReport } from '@shared/schemas/reports';
import type { Reader } from '../db/database';
import { labelOf } from '../products/describe-product';
import { parseOptions } from '../products/product-view';
import { lineMoves, type Scope } from './money-moves';

const TOP_PRODUCTS = 10;

interface Goods {
  units: number;
  items: number;
  latestOrderId: string;
}

type Tally = Map<string, Goods>;

/** Sums a period at a time, since one query over years would keep shoppers waiting. */
export async function sumGoodsSold(
  db: Reader,
  periods: Scope[],
  currency: string,
): Promise<Pick<SalesReport, 'categories' | 'topProducts'>> {
  const byCategory: Tally = new Map();
  const byProduct: Tally = new Map();
  for (const scope of periods) {
    const groups = await db
      .selectFrom(lineMoves(scope))
      .select(({ fn }) => [
        'product_id',
        'category',
        fn.sum<number>('units').as('units'),
        fn.sum<number>('items').as('items'),
        fn.max('order_id').as('latestOrderId'),
      ])
      .groupBy(['product_id', 'category'])
      .execute();
    for (const group of groups) {
      add(byCategory, group.category, group);
      add(byProduct, group.product_id, group);
    }
    await nextTurn();
  }

  const figuresOf = ({ units, items }: Goods) => ({ units, net: toMajor(items, currency) });
  const categories = ranked(byCategory)
    .filter(([, goods]) => goods.items !== 0)
    .map(([category, goods]) => ({ category, ...figuresOf(goods) }));
  const topProducts = ranked(byProduct)
    .filter(([, goods]) => goods.items > 0)
    .slice(0, TOP_PRODUCTS)
    .map(async ([_id, goods]) => ({
      _id,
      name: await nameIn(db, goods.latestOrderId, _id),
      ...figuresOf(goods),
    }));
  return { categories, topProducts: await Promise.all(topProducts) };
}

function add(tally: Tally, key: string, more: Goods): void {
  const { units = 0, items = 0, latestOrderId = '' } = tally.get(key) ?? {};
  tally.set(key, {
    units: units + more.units,
    items: items + more.items,
    latestOrderId: more.latestOrderId > latestOrderId ? more.latestOrderId : latestOrderId,
  });
}

const ranked = (tally: Tally): [string, Goods][] =>
  [...tally].sort(([keyA, a], [keyB, b]) => b.items - a.items || (keyA < keyB ? -1 : 1));

/** A product as an order names it, since it may have been renamed or deleted. */
async function nameIn(db: Reader, orderId: string, productId: string): Promise<string> {
  if (productId === FREE_PRICE_ID) return 'Free-price items';
  const line = await db
    .selectFrom('order_lines')
    .select(['name', 'options'])
    .where('order_id', '=', orderId)
    .where('product_id', '=', productId)
    .executeTakeFirst();
  // Sample orders can be removed while the report is being made.
  return line ? labelOf({ name: line.name, options: parseOptions(line.options) }) : '';
}
