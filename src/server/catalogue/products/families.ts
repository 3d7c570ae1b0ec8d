import { sql } from 'kysely';
import type { Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import type { FamilyRow, ProductRow } from './tables';

/** Long enough to sort by, and short enough for PostgreSQL to index. */
const SORT_NAME_LENGTH = 300;

/** Well within the number of values that a statement may hold. */
const FAMILIES_AT_ONCE = 2000;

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
    shortfall: 0,
    low_stock_threshold: null,
    is_counted: 1,
    allows_backorder: 0,
    has_backorders: 0,
    expected_on: null,
    weight: 0,
    status: 'draft',
    publishes_when_priced: 0,
    source_key: null,
  };
}

export const sortNameOf = (name: string): string =>
  fold(name).slice(0, SORT_NAME_LENGTH).toWellFormed();

/**
 * What `refreshFamilies` would work out for a new family, whose products are given in the order of
 * their positions. Knowing it beforehand saves writing the family twice.
 */
export function withListing(family: FamilyRow, products: ProductRow[]): FamilyRow {
  const published = products.filter(({ status }) => status === 'published');
  family.sort_name = sortNameOf(family.name);
  family.listed_product_id = published.sort((a, b) => a.price - b.price)[0]?.id ?? null;
  family.published_count = published.length;
  return family;
}

export const refreshFamily = (tx: Transaction, id: string): Promise<void> =>
  refreshFamilies(tx, [id]);

/**
 * Works out again what lists keep about these families, and deletes those that have no product
 * left. Call it, holding the catalogue's lock, after any change but one of stock.
 *
 * Search needs nothing more: the database notes each family whose row is written, and each server
 * indexes those before it answers.
 */
export async function refreshFamilies(tx: Transaction, ids: readonly string[]): Promise<void> {
  await tx.announce('products');
  for (let start = 0; start < ids.length; start += FAMILIES_AT_ONCE) {
    await refreshSome(tx, ids.slice(start, start + FAMILIES_AT_ONCE));
  }
}

/** Orders show what their products lack and when it is due. */
async function announceIfShort(tx: Transaction, ids: string[]): Promise<void> {
  const short = tx.selectFrom('products').select('id').where('shortfall', '>', sql.lit(0));
  if (await short.where('family_id', 'in', ids).limit(1).executeTakeFirst())
    await tx.announce('orders');
}

async function refreshSome(tx: Transaction, ids: string[]): Promise<void> {
  await announceIfShort(tx, ids);
  const own = tx.selectFrom('products').where('family_id', '=', sql.ref<string>('families.id'));
  const published = own.where('status', '=', 'published');
  await tx
    .deleteFrom('families')
    .where('id', 'in', ids)
    .where((eb) => eb.not(eb.exists(own.select('products.id'))))
    .execute();
  const families = await tx
    .updateTable('families')
    .set({
      listed_product_id: published
        .select('products.id')
        .orderBy('price')
        .orderBy('position')
        .limit(1),
      published_count: published.select((eb) => eb.fn.countAll<number>().as('count')),
    })
    .where('id', 'in', ids)
    .returning(['id', 'name', 'sort_name'])
    .execute();

  for (const { id, name, sort_name } of families) {
    if (sort_name === sortNameOf(name)) continue;
    await tx
      .updateTable('families')
      .set('sort_name', sortNameOf(name))
      .where('id', '=', id)
      .execute();
  }
}
