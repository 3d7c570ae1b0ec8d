import { sql } from 'kysely';
import type { ProductListQuery, StaffProduct } from '@shared/schemas/products';
import type { Reader } from '../db/database';
import {
  areFew,
  byInteger,
  byText,
  fetchPage,
  unindexed,
  type Page,
  type SortKey,
} from '../db/paging';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import {
  CATEGORY_AND_AGE,
  countProducts,
  matchProducts,
  STOCK,
  stockCondition,
} from './product-filter';
import { selectProducts, toProduct } from './product-view';
import { STOCK_ADJUSTMENTS } from './stock-adjustments';

const SORT_KEYS: Record<NonNullable<ProductListQuery['sort']>, SortKey> = {
  createdAt: byText('products.id'),
  name: byText('sort_name'),
  price: byInteger('price'),
  category: { type: 'text', value: CATEGORY_AND_AGE },
  countInStock: { type: 'integer', value: STOCK },
};

/** What staff see: every variant, drafts too. */
export async function listProducts(
  shop: Shop,
  list: ProductListQuery,
): Promise<Page<StaffProduct>> {
  const { read } = shop.db;
  const { condition, relevance } = await matchProducts(shop, list);
  // Only ids are sorted and skipped, so that nothing is added up for rows that are not shown.
  const matching = read
    .selectFrom('families')
    .innerJoin('products', 'products.family_id', 'families.id')
    .select('products.id');
  const key = list.sort ? SORT_KEYS[list.sort] : (relevance ?? SORT_KEYS.createdAt);
  const sorting = { key, order: list.order, idColumn: 'products.id' };
  let page: Page<{ id: string }>;
  if (list.query) {
    page = await fetchPage(matching.where(condition), sorting, list);
  } else {
    const total = await countProducts(read, list);
    // A filter on what the list is sorted by shares its index.
    const sharesIndex =
      list.sort === 'category' ? list.category : list.sort === 'countInStock' && list.stock;
    const isFew = !sharesIndex && areFew(total, await countProducts(read, {}), list);
    const rows = matching.where(isFew || sharesIndex ? condition : unindexed(condition));
    page = await fetchPage(rows, sorting, list, { total, isFew });
  }
  const ids = page.items.map(({ id }) => id);
  return { ...page, items: await lookUpProducts(read, ids) };
}

/** Those of the products that still exist, in the order of their ids. */
export async function lookUpProducts(db: Reader, ids: string[]): Promise<StaffProduct[]> {
  if (ids.length === 0) return [];
  const { currency, lowStockThreshold } = await readSettings(db);
  const isLow = stockCondition('low', lowStockThreshold);
  const rows = await selectProducts(db, 'all')
    .select([STOCK_ADJUSTMENTS, sql<number>`case when ${isLow} then 1 else 0 end`.as('is_low')])
    .where('products.id', 'in', ids)
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map((row) => ({
      ...toProduct(row, currency),
      stockAdjustments: row.stock_adjustments,
      isStockLow: row.is_low === 1,
    }));
}
