import type { Transaction } from '../db/database';
import type { FamilyRow, ProductRow } from '../db/tables';
import { fold } from '../db/text-search';

/** Long enough to sort by, and short enough for PostgreSQL to index. */
const SORT_NAME_LENGTH = 300;

export function blankFamily(id: string, slug: string, now: number): FamilyRow {
  return {
    id,
    slug,
    name: '',
    brand: '',
    category: '',
    description: '',
    images: '[]',
    rating_total: 0,
    review_count: 0,
    source_key: null,
    is_sample: 0,
    created_at: now,
    sort_name: '',
    search_text: '',
    listed_product_id: null,
    published_count: 0,
  };
}

export function blankProduct(id: string, familyId: string): ProductRow {
  return {
    id,
    family_id: familyId,
    position: 0,
    options: '[]',
    sku: '',
    barcode: '',
    image: '',
    price: 0,
    tax_rate: null,
    stock: 0,
    is_counted: 1,
    status: 'draft',
    publishes_when_priced: 0,
    source_key: null,
  };
}

/**
 * Works out again what lists and search keep about a family, and deletes one that has no product
 * left. Call it, holding the catalogue's lock, after any change but one of stock.
 */
export async function refreshFamily(tx: Transaction, id: string): Promise<void> {
  await tx.announce('products');
  const products = await tx
    .selectFrom('products')
    .select(['id', 'status', 'sku', 'barcode'])
    .where('family_id', '=', id)
    .orderBy('price')
    .orderBy('position')
    .execute();
  if (products.length === 0) {
    await tx.deleteFrom('families').where('id', '=', id).execute();
    return;
  }

  const { name, brand, category, description } = await tx
    .selectFrom('families')
    .select(['name', 'brand', 'category', 'description'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const published = products.filter((product) => product.status === 'published');
  const codes = products.flatMap(({ sku, barcode }) => [sku, barcode]).filter(Boolean);
  await tx
    .updateTable('families')
    .set({
      sort_name: fold(name).slice(0, SORT_NAME_LENGTH).toWellFormed(),
      search_text: fold(name, brand, category, description, ...codes),
      listed_product_id: published[0]?.id ?? null,
      published_count: published.length,
    })
    .where('id', '=', id)
    .execute();
}
