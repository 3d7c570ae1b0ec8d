import { sql } from 'kysely';
import { toMajor } from '@shared/money';
import type { SalesReport } from '@shared/schemas/reports';
import type { Reader } from '../db/database';
import { labelOf } from '../products/describe-product';
import { parseOptions } from '../products/product-view';
import { lineMoves, type Scope } from './money-moves';

const TOP_PRODUCTS = 10;

const GOODS = [sql<number>`sum(units)`.as('units'), sql<number>`sum(items)`.as('net')];

/** By the category that each product was in when it was ordered. */
export async function sumCategories(db: Reader, scope: Scope): Promise<SalesReport['categories']> {
  const rows = await db
    .selectFrom(lineMoves(scope))
    .select(['category', ...GOODS])
    .groupBy('category')
    .having(sql`sum(items)`, '!=', 0)
    .orderBy('net', 'desc')
    .orderBy('category')
    .execute();
  return rows.map((row) => ({ ...row, net: toMajor(row.net, scope.currency) }));
}

/** Each goes by its name in its latest order, since it may have been renamed or deleted. */
export async function findTopProducts(
  db: Reader,
  scope: Scope,
): Promise<SalesReport['topProducts']> {
  const top = db
    .selectFrom(lineMoves(scope))
    .select((eb) => ['product_id', eb.fn.max('order_id').as('latest_order_id'), ...GOODS])
    .groupBy('product_id')
    .having(sql`sum(items)`, '>', 0)
    .orderBy('net', 'desc')
    .orderBy('product_id')
    .limit(TOP_PRODUCTS);
  const rows = await db
    .selectFrom(top.as('top'))
    .innerJoin('order_lines', (join) =>
      join
        .onRef('order_id', '=', 'latest_order_id')
        .onRef('order_lines.product_id', '=', 'top.product_id'),
    )
    .select(['top.product_id', 'name', 'options', 'units', 'net'])
    .orderBy('net', 'desc')
    .orderBy('top.product_id')
    .execute();
  return rows.map(({ product_id, name, options, units, net }) => ({
    _id: product_id,
    name: labelOf({ name, options: parseOptions(options) }),
    units,
    net: toMajor(net, scope.currency),
  }));
}
