import { sql } from 'kysely';
import type { Shortage, ShortageKind } from '@shared/api/catalogue/stock';
import { LIMITS } from '@shared/api/rules/limits';
import { sumOf } from '@shared/lists/sums';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { ProductRow } from '@server/catalogue/products/tables';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { moveAllStock, type Stocked, type StockMove } from '../ledger';
import { isBackordered } from './backorders';
import { loadHolds } from './holds';
import { lockProductsOf } from './order-stock';

type ShortProduct = Omit<Stocked, 'stock'> & Pick<ProductRow, 'expected_on'>;

export function findShortProducts(db: Reader): Promise<ShortProduct[]> {
  return db
    .selectFrom('products')
    .crossJoin('families')
    .select(['products.id', 'name', 'options', 'shortfall', 'is_counted'])
    .select(['allows_backorder', 'has_backorders', 'expected_on'])
    .where('shortfall', '>', sql.lit(0))
    .whereRef('families.id', '=', 'family_id')
    .orderBy('products.id')
    .execute();
}

interface Scope {
  orderId?: string;
  productIds?: Set<string>;
  kind?: ShortageKind;
}

/** The first page of them, oldest order first. */
export async function listShortages(db: Reader, scope: Scope): Promise<Shortage[]> {
  const shortages = await findShortages(db, scope);
  return shortages.sort((a, b) => a.order.number - b.order.number).slice(0, LIMITS.pageSize);
}

/** Shares each product's missing units out among the orders that hold it. */
export async function findShortages(
  db: Reader,
  { orderId, productIds, kind }: Scope,
): Promise<Shortage[]> {
  const products = (await findShortProducts(db))
    .filter(({ id, is_counted }) => is_counted && (productIds?.has(id) ?? true))
    .filter((row) => !kind || isBackordered(row) === (kind === 'backorder'));
  const holdsOf = await loadHolds(db, products);
  const shortages: Shortage[] = [];
  for (const row of products) {
    const product = {
      _id: row.id,
      name: labelOfRow(row),

      isBackordered: isBackordered(row),
      expectedOn: row.expected_on,
    };
    let left = row.shortfall;
    for (const { order_id: _id, number, units } of holdsOf(row.id)) {
      const missing = Math.min(units, left);
      left -= missing;
      if (missing > 0 && _id === (orderId ?? _id)) {
        shortages.push({ order: { _id, number }, product, missing });
      }
    }
  }
  return shortages;
}

/**
 * For the locked products of orders that have just left. If more is then missing than others hold, goods were found after
 * all, and they must not come off the next delivery as well.
 */
export async function settleShortfalls(
  tx: Transaction,
  products: Pick<ProductRow, 'id' | 'shortfall'>[],
  stamp: Stamp,
): Promise<void> {
  const short = products.filter(({ shortfall }) => shortfall > 0);
  const holdsOf = await loadHolds(tx, short);
  const moves = short.map(({ id, shortfall }): StockMove => {
    const change = Math.max(shortfall - sumOf(holdsOf(id), 'units'), 0);
    return { productId: id, change, reason: 'settlement' };
  });
  await moveAllStock(tx, moves, stamp);
}

/**
 * Call it before a refund that restocks nothing is completed. A short order gives up its missing
 * units first, or the next order would be short of them instead.
 */
export async function dropMissingUnits(
  tx: Transaction,
  order: { id: string },
  refundedOf: (productId: string) => number,
  stamp: Stamp,
): Promise<void> {
  await lockProductsOf(tx, [order]);
  const shortages = await listShortages(tx, { orderId: order.id });
  const moves = shortages.map(({ product, missing }): StockMove => {
    const change = Math.min(missing, refundedOf(product._id));
    // A backorder that is called off is no finding about the shelf, so a count under way allows for it.
    return {
      productId: product._id,
      change,
      reason: product.isBackordered ? 'refund' : 'settlement',
    };
  });
  await moveAllStock(tx, moves, stamp);
}
