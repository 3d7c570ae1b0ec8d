import { sql } from 'kysely';
import type { PageQuery } from '@shared/schemas/paging';
import type { Product, ProductPage } from '@shared/schemas/products';
import { compiledOnce } from '../db/compiled-once';
import type { Reader } from '../db/database';
import { byText, fetchPage, type Page } from '../db/paging';
import { countList, listGroups } from '../db/tallies/read-tally';
import { notFound } from '../refusal';
import { readSetting } from '../settings/stored-settings';
import { selectProducts, toProduct, toVariant } from './product-view';

/** What shoppers see before they search: each family once. */
export async function listNewest(db: Reader, paging: PageQuery): Promise<Page<Product>> {
  const sorting = { key: byText('families.id'), order: 'desc', idColumn: 'families.id' } as const;
  const currency = await readSetting(db, 'currency');
  const total = await countList(db, 'families', sql`grade = 1`);
  const page = await fetchPage(selectProducts(db, 'listed'), sorting, paging, { total });
  return { ...page, items: page.items.map((row) => toProduct(row, currency)) };
}

export async function listCategories(db: Reader, { withDrafts = false } = {}): Promise<string[]> {
  const groups = await listGroups(db, 'families');
  const named = groups.filter(({ kind, grade }) => kind !== '' && (withDrafts || grade === 1));
  return [...new Set(named.map(({ kind }) => kind))].sort((a, b) => a.localeCompare(b, 'en'));
}

const selectProduct = compiledOnce((db, id: string) =>
  selectProducts(db, 'all').where('products.id', '=', id),
);

export async function getProduct(
  db: Reader,
  id: string,
  { withDrafts }: { withDrafts: boolean },
): Promise<Product> {
  const [row] = await selectProduct(db, id);
  if (!row || (row.status === 'draft' && !withDrafts)) throw notFound('Product');
  return toProduct(row, await readSetting(db, 'currency'));
}

const selectListed = compiledOnce((db, slug: string) =>
  selectProducts(db, 'listed').where('slug', '=', slug),
);

const selectVariants = compiledOnce((db, familyId: string) =>
  db
    .selectFrom('products')
    .selectAll()
    .where('family_id', '=', familyId)
    .where('status', '=', 'published')
    .orderBy('position'),
);

export async function getProductPage(db: Reader, slug: string): Promise<ProductPage> {
  const [listed] = await selectListed(db, slug.normalize('NFC').toLowerCase());
  if (!listed) throw notFound('Product');
  const rows = listed.published_count === 1 ? [listed] : await selectVariants(db, listed.family_id);
  const currency = await readSetting(db, 'currency');
  const variants = rows.map((row) => toVariant(row, currency));
  return Object.assign(toProduct(listed, currency), { variants });
}
