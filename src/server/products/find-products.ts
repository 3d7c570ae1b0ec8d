import { sql } from 'kysely';
import { LIMITS } from '@shared/limits';
import type { PageQuery } from '@shared/schemas/paging';
import type {
  Product,
  ProductListQuery,
  ProductPage,
  ProductSearchQuery,
} from '@shared/schemas/products';
import type { Reader } from '../db/database';
import { byInteger, byText, fetchPage, type Page, type Sorting, type SortKey } from '../db/paging';
import { hasEveryWord } from '../db/text-search';
import { notFound } from '../refusal';
import { readSettings } from '../settings/stored-settings';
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

/** What shoppers see: each family once. Newest first, or with a query, matching names first. */
export function searchProducts(db: Reader, search: ProductSearchQuery): Promise<Page<Product>> {
  const [query, category] = [search.query, search.category].map((filter) =>
    filter === 'all' ? undefined : filter,
  );
  const products = filtered(selectProducts(db, 'listed'), { query, category });
  const idColumn = 'families.id';
  if (!query)
    return pageOf(db, products, { key: byText(idColumn), order: 'desc', idColumn }, search);

  const rank = sql`case when ${hasEveryWord('sort_name', query)} then '0' else '1' end`;
  const key: SortKey = { type: 'text', value: sql`(${rank} || sort_name)` };
  return pageOf(db, products, { key, order: 'asc', idColumn }, search);
}

/** What admins see: every variant, drafts too. */
export function listAllProducts(db: Reader, list: ProductListQuery): Promise<Page<Product>> {
  let products = filtered(selectProducts(db, 'all'), list);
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

function filtered(
  products: ProductQuery,
  { query, category }: { query?: string; category?: string },
): ProductQuery {
  const matching = query ? products.where(hasEveryWord('search_text', query)) : products;
  return category ? matching.where('category', '=', category) : matching;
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
