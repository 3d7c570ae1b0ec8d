import { sql } from 'kysely';
import type { LowStock, LowStockQuery } from '@shared/schemas/reports';
import type { Reader } from '../db/database';
import { byInteger, fetchPage } from '../db/paging';
import { labelOf } from '../products/describe-product';
import { parseOptions } from '../products/product-view';
import { readSettings } from '../settings/stored-settings';

export async function getLowStock(db: Reader, page: LowStockQuery): Promise<LowStock> {
  const { lowStockThreshold: threshold } = await readSettings(db);
  const ownThreshold = sql<number>`coalesce(low_stock_threshold, ${threshold})`;
  const low = db
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .select(['products.id', 'name', 'options', 'sku', 'stock', ownThreshold.as('threshold')])
    .where('status', '=', 'published')
    .where('is_counted', '=', 1)
    .where('stock', '<=', ownThreshold);
  const fewestFirst = { key: byInteger('stock'), order: 'asc', idColumn: 'products.id' } as const;
  const { items, total } = await fetchPage(low, fewestFirst, page);

  const products = items.map(({ id, name, options, sku, stock, threshold }) => ({
    _id: id,
    name: labelOf({ name, options: parseOptions(options) }),
    sku,
    countInStock: stock,
    threshold,
  }));
  return { threshold, total, products };
}
