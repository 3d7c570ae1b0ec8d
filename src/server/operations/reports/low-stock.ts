import { sql } from 'kysely';
import type { StockLevel } from '@shared/api/catalogue/product-terms';
import type { LowStock, LowStockQuery } from '@shared/api/operations/reports';
import { countProducts, isRunningOut, STOCK } from '@server/catalogue/listing/product-filter';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { unitsOwed } from '@server/catalogue/stock/holding/backorders';
import type { Reader } from '@server/platform/db/database';
import { fetchPage } from '@server/platform/db/query/paging';
import { readSettings } from '@server/store/settings/stored-settings';

export async function getLowStock(db: Reader, page: LowStockQuery): Promise<LowStock> {
  const { lowStockThreshold: threshold } = await readSettings(db);
  const ownThreshold = sql<number>`coalesce(low_stock_threshold, ${threshold})`;
  const low = db
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .select(['products.id', 'name', 'options', 'sku', 'stock', ownThreshold.as('threshold')])
    .select(['shortfall', 'is_counted', 'allows_backorder', 'has_backorders'])
    .where('status', '=', 'published')
    .where(isRunningOut(threshold));
  const key = { type: 'integer', value: STOCK } as const;
  const fewestFirst = { key, order: 'asc', idColumn: 'products.id' } as const;
  const count = (stock: StockLevel) => countProducts(db, { status: 'published', stock });
  const total = (await count('out')) + (await count('low'));
  const { items } = await fetchPage(low, fewestFirst, page, { total });

  const products = items.map((row) => ({
    _id: row.id,
    name: labelOfRow(row),
    sku: row.sku,
    countInStock: row.stock,
    backordered: unitsOwed(row),
    threshold: row.threshold,
  }));
  return { threshold, total, products };
}
