import type { PageQuery } from '@shared/schemas/paging';
import type { Product, ProductPage } from '@shared/schemas/products';
import type { Reader } from '../db/database';
import { byText, fetchPage, type Page } from '../db/paging';
import { notFound } from '../refusal';
import { readSettings } from '../settings/stored-settings';
import { selectProducts, toProduct, toVariant } from './product-view';

/** What shoppers see before they search: each family once. */
export async function listNewest(db: Reader, paging: PageQuery): Promise<Page<Product>> {
  const sorting = { key: byText('families.id'), order: 'desc', idColumn: 'families.id' } as const;
  const { currency } = await readSettings(db);
  const page = await fetchPage(selectProducts(db, 'listed'), sorting, paging);
  return { ...page, items: page.items.map((row) => toProduct(row, currency)) };
}

export async function listCategories(db: Reader, { withDrafts = false } = {}): Promise<string[]> {
  const rows = await db
    .selectFrom('families')
    .select('category')
    .distinct()
    .$if(!withDrafts, (families) => families.where('listed_product_id', 'is not', null))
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
