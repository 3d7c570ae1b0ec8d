import { sql } from 'kysely';
import { LIMITS } from '@shared/limits';
import type { PageQuery } from '@shared/schemas/paging';
import type { Product, ProductListQuery, ProductPage } from '@shared/schemas/products';
import type { Reader } from '../db/database';
import { byInteger, byText, fetchPage, type Page, type Sorting, type SortKey } from '../db/paging';
import { notFound } from '../refusal';
import { searchForStaff } from '../search/staff-search';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { selectProducts, toProduct, toVariant, type ProductQuery } from './product-view';

const SORT_KEYS: Record<ProductListQuery['sort'], SortKey> = {
  createdAt: byText('products.id'),
  name: byText('sort_name'),
  price: byInteger('price'),
  category: byText('category'),
  countInStock: {
    type: 'integer',
    value: sql`case is_counted when 1 then stock else ${sql.lit(LIMITS.stock)} end`,
  },
};

/** What shoppers see before they search: each family once. */
export function listNewest(db: Reader, paging: PageQuery): Promise<Page<Product>> {
  const sorting = { key: byText('families.id'), order: 'desc', idColumn: 'families.id' } as const;
  return pageOf(db, selectProducts(db, 'listed'), sorting, paging);
}

/** What admins see: every variant, drafts too. */
export async function listAllProducts(shop: Shop, list: ProductListQuery): Promise<Page<Product>> {
  const db = shop.db.read;
  let products = selectProducts(db, 'all');
  if (list.query) products = products.where((await searchForStaff(shop, list.query)).isMatch);
  if (list.category) products = products.where('category', '=', list.category);
  if (list.status) products = products.where('status', '=', list.status);
  const sorting = { key: SORT_KEYS[list.sort], order: list.order, idColumn: 'products.id' };
  return pageOf(db, products, sorting, list);
}

export async function listCategories(db: Reader): Promise<string[]> {
  const rows = await db
    .selectFrom('families')
    .select('category')
    .distinct()
    .where('listed_product_id', 'is not', null)
    .where('category', '!=', '')
    .execute();
  return rows.map((row) => row.category).sort((a, b) => a.localeCompare(b, 'en'));
}

export async function getProduct(
  db: Reader,
  id: string,
  { withDrafts }: { withDrafts: boolean },
): Promise<Product> {
  const row = await selectProducts(db, 'all').where('products.id', '=', id).executeTakeFirst();
  if (!row || (row.status === 'draft' && !withDrafts)) throw notFound('Product');
  return toProduct(row, (await readSettings(db)).currency);
}

export async function getProductPage(db: Reader, slug: string): Promise<ProductPage> {
  const listed = await selectProducts(db, 'listed')
    .where('slug', '=', slug.normalize('NFC').toLowerCase())
    .executeTakeFirstOrThrow(() => notFound('Product'));
  const variants = await db
    .selectFrom('products')
    .selectAll()
    .where('family_id', '=', listed.family_id)
    .where('status', '=', 'published')
    .orderBy('position')
    .execute();
  const { currency } = await readSettings(db);
  return {
    ...toProduct(listed, currency),
    variants: variants.map((row) => toVariant(row, currency)),
  };
}

async function pageOf(
  db: Reader,
  products: ProductQuery,
  sorting: Sorting,
  paging: PageQuery,
): Promise<Page<Product>> {
  const { currency } = await readSettings(db);
  const page = await fetchPage(products, sorting, paging);
  return { ...page, items: page.items.map((row) => toProduct(row, currency)) };
}
