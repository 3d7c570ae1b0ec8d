import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { StockLevel } from '@shared/product-terms';
import type { ProductFilter } from '@shared/schemas/products';
import type { SortKey } from '../db/paging';
import { searchForStaff } from '../search/staff-search';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';

type Condition = RawBuilder<SqlBool>;

/** The products table's filter, for a query over products joined to their families. */
export async function matchProducts(
  shop: Shop,
  filter: ProductFilter,
): Promise<{ condition: Condition; relevance?: SortKey }> {
  const { query, category, status, stock, missing } = filter;
  const { lowStockThreshold } = await readSettings(shop.db.read);
  const search = query ? await searchForStaff(shop, query) : undefined;
  const conditions = [
    sql`1 = 1`,
    search?.isMatch,
    category && sql`category = ${category}`,
    status && sql`status = ${status}`,
    stock && stockCondition(stock, lowStockThreshold),
    missing && sql`${sql.ref(missing)} = ${missing === 'price' ? 0 : ''}`,
  ];
  const condition: Condition = sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
  return { condition, relevance: search?.relevance };
}

export function stockCondition(level: StockLevel, shopThreshold: number): Condition {
  switch (level) {
    case 'in':
      return sql`(is_counted = 1 and stock > 0)`;
    case 'low':
      return sql`(is_counted = 1 and stock > 0 and stock <= coalesce(low_stock_threshold, ${shopThreshold}))`;
    case 'out':
      return sql`(is_counted = 1 and stock = 0)`;
    case 'uncounted':
      return sql`is_counted = 0`;
  }
}
